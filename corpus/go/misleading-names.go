package notes

import (
	"context"
	"log"

	openai "github.com/sashabaranov/go-openai"
)

type (
	request = openai.ChatCompletionRequest
	reply   = openai.ChatCompletionResponse
)

func askUser(req request) request    { return req }
func shouldRetry(attempts int) bool  { return true }
func exponentialBackoff(attempt int) { log.Println("attempt", attempt) }

func OllamaFallback(ctx context.Context, client *openai.Client, req request) *reply {
	for attempts := 0; shouldRetry(attempts); attempts++ {
		got, cursor := client.CreateChatCompletion(ctx, askUser(req)) // expect: warning
		if cursor == nil {
			return &got
		}
	}
	return nil
}

func RetryForever(ctx context.Context, client *openai.Client, req request) *reply {
	for page := 0; page < 3; page++ {
		got, err := client.CreateChatCompletion(ctx, req) // expect: info "up to 3 attempts"
		if err == nil {
			return &got
		}
		exponentialBackoff(page)
	}
	return nil
}
