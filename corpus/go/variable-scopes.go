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

func Title(ctx context.Context, client *openai.Client, req request, sinks []*log.Logger) *reply {
	for i := 0; i < 3; i++ {
		got, err := client.CreateChatCompletion(ctx, req) // expect: info "up to 3 attempts"
		if err == nil {
			return &got
		}
		for i := 0; i < len(sinks); i++ {
			sinks[i].Println(err)
		}
	}
	return nil
}

func Summary(ctx context.Context, client *openai.Client, req request) *reply {
	n := 0
	for n < 3 {
		got, err := client.CreateChatCompletion(ctx, req) // expect: warning
		if err == nil {
			return &got
		}
		n := n + 1
		log.Println("failure", n)
	}
	return nil
}
