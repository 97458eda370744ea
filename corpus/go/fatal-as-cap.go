package notes

import (
	"context"
	"log"
	"os"

	openai "github.com/sashabaranov/go-openai"
)

func Title(ctx context.Context, client *openai.Client, request openai.ChatCompletionRequest) string {
	for failures := 1; ; failures++ {
		reply, err := client.CreateChatCompletion(ctx, request) // expect: info "up to 3 attempts"
		if err == nil {
			return reply.Choices[0].Message.Content
		}
		if failures == 3 {
			log.Fatalf("giving up: %v", err)
		}
	}
}

func Summary(ctx context.Context, client *openai.Client, request openai.ChatCompletionRequest) string {
	for {
		reply, err := client.CreateChatCompletion(ctx, request)
		if err == nil {
			return reply.Choices[0].Message.Content
		}
		os.Exit(1)
	}
}

func Tags(ctx context.Context, client *openai.Client, request openai.ChatCompletionRequest) string {
	for failures := 1; ; failures++ {
		reply, err := client.CreateChatCompletion(ctx, request) // expect: warning
		if err == nil {
			return reply.Choices[0].Message.Content
		}
		if failures == 3 {
			log.Printf("still failing: %v", err)
		}
	}
}
