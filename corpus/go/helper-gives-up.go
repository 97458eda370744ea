package notes

import (
	"context"
	"fmt"
	"log"

	openai "github.com/sashabaranov/go-openai"
)

type (
	request = openai.ChatCompletionRequest
	reply   = openai.ChatCompletionResponse
)

func review(cause error, n int) error {
	if n >= 4 {
		return fmt.Errorf("no answer: %w", cause)
	}
	return nil
}

func mention(cause error, n int) error {
	if n >= 4 {
		log.Println("still failing:", cause)
	}
	return nil
}

func Title(ctx context.Context, client *openai.Client, req request) (reply, error) {
	for n := 1; ; n++ {
		got, err := client.CreateChatCompletion(ctx, req) // expect: info
		if err == nil {
			return got, nil
		}
		if final := review(err, n); final != nil {
			return got, final
		}
	}
}

func Summary(ctx context.Context, client *openai.Client, req request) (reply, error) {
	for n := 1; ; n++ {
		got, err := client.CreateChatCompletion(ctx, req) // expect: warning
		if err == nil {
			return got, nil
		}
		if final := mention(err, n); final != nil {
			return got, final
		}
	}
}
