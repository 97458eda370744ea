package notes

import (
	"context"
	"sync/atomic"

	openai "github.com/sashabaranov/go-openai"
)

func Ask(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) error {
	var n atomic.Int32
	for {
		_, err := c.CreateChatCompletion(ctx, req) // expect: info
		if err == nil || n.Add(1) >= 3 {
			return err
		}
	}
}
