package notes

import (
	"context"

	openai "github.com/sashabaranov/go-openai"
)

func Ask(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) error {
	var send func() error
	send = func() error {
		if _, err := c.CreateChatCompletion(ctx, req); err != nil { // expect: warning
			return send()
		}
		return nil
	}
	return send()
}
