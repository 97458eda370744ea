package notes

import (
	"context"

	openai "github.com/sashabaranov/go-openai"
)

type (
	request = openai.ChatCompletionRequest
	reply   = openai.ChatCompletionResponse
)

func upTo(most int) func() bool {
	n := 0
	return func() bool {
		n++
		return n <= most
	}
}

func forgetful(most int) func() bool {
	return func() bool {
		n := 0
		n++
		return n <= most
	}
}

func Title(ctx context.Context, client *openai.Client, req request) *reply {
	more := upTo(4)
	for more() {
		if got, err := client.CreateChatCompletion(ctx, req); err == nil { // expect: info
			return &got
		}
	}
	return nil
}

func Summary(ctx context.Context, client *openai.Client, req request) *reply {
	more := forgetful(4)
	for more() {
		if got, err := client.CreateChatCompletion(ctx, req); err == nil { // expect: warning
			return &got
		}
	}
	return nil
}
