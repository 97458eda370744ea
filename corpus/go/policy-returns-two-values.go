package notes

import (
	"context"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

type ladder struct{ rung int }

func (l *ladder) climb() (time.Duration, bool) {
	l.rung++
	return time.Second << l.rung, l.rung < 5
}

func Ask(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) error {
	l := &ladder{}
	for {
		_, err := c.CreateChatCompletion(ctx, req) // expect: sound
		if err == nil {
			return nil
		}
		span, ok := l.climb()
		if !ok {
			return err
		}
		time.Sleep(span)
	}
}
