package notes

import (
	"context"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

type (
	request = openai.ChatCompletionRequest
	reply   = openai.ChatCompletionResponse
)

func StartedOnce(ctx context.Context, client *openai.Client, req request) (reply, error) {
	began := time.Now()
	for {
		got, err := client.CreateChatCompletion(ctx, req) // expect: info
		if err == nil || time.Since(began) > time.Minute {
			return got, err
		}
	}
}

func StartedAgain(ctx context.Context, client *openai.Client, req request) (reply, error) {
	for {
		began := time.Now()
		got, err := client.CreateChatCompletion(ctx, req) // expect: warning
		if err == nil || time.Since(began) > time.Minute {
			return got, err
		}
	}
}

func insist(ctx context.Context, client *openai.Client, req request) (reply, error) {
	for {
		got, err := client.CreateChatCompletion(ctx, req) // expect: info
		if err == nil || ctx.Err() != nil {
			return got, err
		}
	}
}

func EndedByTheCaller(client *openai.Client, req request) (reply, error) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	return insist(ctx, client, req)
}
