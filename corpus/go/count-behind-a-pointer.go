package notes

import (
	"context"

	openai "github.com/sashabaranov/go-openai"
)

func take(left *int) bool {
	*left--
	return *left > 0
}

func Ask(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) error {
	left := 3
	for {
		_, err := c.CreateChatCompletion(ctx, req) // expect: info
		if err == nil || !take(&left) {
			return err
		}
	}
}
