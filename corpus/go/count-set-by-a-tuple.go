package notes

import (
	"context"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

func Ask(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) (err error) {
	for n, span := 0, time.Second; n < 4; n, span = n+1, span*2 {
		if _, err = c.CreateChatCompletion(ctx, req); err == nil { // expect: sound
			break
		}
		time.Sleep(span)
	}
	return err
}
