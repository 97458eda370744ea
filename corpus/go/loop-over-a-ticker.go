package notes

import (
	"context"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

func Ask(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) {
	for range time.Tick(time.Second) {
		if _, err := c.CreateChatCompletion(ctx, req); err == nil { // expect: warning
			return
		}
	}
}
