package notes

import (
	"context"
	"log"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

type (
	request = openai.ChatCompletionRequest
	reply   = openai.ChatCompletionResponse
)

func idle(ctx context.Context, span time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(span):
	}
}

func settle(ctx context.Context, level int) { idle(ctx, time.Second<<level) }

func regroup(ctx context.Context, cause error, level int) {
	log.Println(cause)
	settle(ctx, level)
}

func Title(ctx context.Context, client *openai.Client, req request) *reply {
	for n := 0; n < 5; n++ {
		got, err := client.CreateChatCompletion(ctx, req) // expect: sound
		if err == nil {
			return &got
		}
		regroup(ctx, err, n)
	}
	return nil
}

func Summary(ctx context.Context, client *openai.Client, req request) *reply {
	for n := 0; n < 5; n++ {
		got, err := client.CreateChatCompletion(ctx, req) // expect: info "up to 5 attempts"
		if err == nil {
			return &got
		}
		regroup(ctx, err, 2)
	}
	return nil
}
