package notes

import (
	"context"

	openai "github.com/sashabaranov/go-openai"
)

type (
	request = openai.ChatCompletionRequest
	reply   = openai.ChatCompletionResponse
)

func Towards(ctx context.Context, client *openai.Client, req request) *reply {
	for left := 3; left > 0; left-- {
		if got, err := client.CreateChatCompletion(ctx, req); err == nil { // expect: info "up to 3 attempts"
			return &got
		}
	}
	return nil
}

func Away(ctx context.Context, client *openai.Client, req request) *reply {
	for left := 3; left > 0; left++ {
		if got, err := client.CreateChatCompletion(ctx, req); err == nil { // expect: warning
			return &got
		}
	}
	return nil
}

func LimitKeepsPace(ctx context.Context, client *openai.Client, req request) *reply {
	most := 3
	for made := 0; made < most; made++ {
		if got, err := client.CreateChatCompletion(ctx, req); err == nil { // expect: warning
			return &got
		}
		most++
	}
	return nil
}
