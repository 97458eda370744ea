package notes

import (
	"context"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

func hold(ctx context.Context, span time.Duration) error {
	t := time.NewTimer(span)
	defer t.Stop()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-t.C:
		return nil
	}
}

func Ask(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) (err error) {
	for n := range 4 {
		if _, err = c.CreateChatCompletion(ctx, req); err == nil { // expect: sound
			return
		}
		if e := hold(ctx, time.Duration(n*n)*time.Second); e != nil {
			return e
		}
	}
	return
}
