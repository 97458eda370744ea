package notes

import (
	"context"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

func Ask(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) error {
	spans := []time.Duration{time.Second, 5 * time.Second, time.Minute}
	for {
		_, err := c.CreateChatCompletion(ctx, req) // expect: sound
		if err == nil || len(spans) == 0 {
			return err
		}
		time.Sleep(spans[0])
		spans = spans[1:]
	}
}
