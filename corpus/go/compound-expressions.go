package notes

import (
	"context"
	"errors"
	"io"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

type (
	request = openai.ChatCompletionRequest
	reply   = openai.ChatCompletionResponse
)

func EitherEndsIt(ctx context.Context, client *openai.Client, req request) (reply, error) {
	for n := 1; ; n++ {
		got, err := client.CreateChatCompletion(ctx, req) // expect: info
		if err == nil || !(errors.Is(err, io.EOF) && n < 3) {
			return got, err
		}
		time.Sleep((1 << 3) * time.Second)
	}
}

func OnlyBothEndIt(ctx context.Context, client *openai.Client, req request) (reply, error) {
	for n := 1; ; n++ {
		got, err := client.CreateChatCompletion(ctx, req) // expect: warning
		if err == nil || !errors.Is(err, io.EOF) && n >= 3 {
			return got, err
		}
	}
}
