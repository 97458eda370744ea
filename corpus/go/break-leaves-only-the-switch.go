package notes

import (
	"context"

	openai "github.com/sashabaranov/go-openai"
)

func Ask(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) error {
	for n := 0; ; n++ {
		_, err := c.CreateChatCompletion(ctx, req) // expect: warning
		switch {
		case err == nil:
			return nil
		case n >= 3:
			break
		}
	}
}
