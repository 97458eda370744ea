package notes

import (
	"context"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

func Ask(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) error {
	end := time.After(time.Minute)
	for {
		_, err := c.CreateChatCompletion(ctx, req) // expect: info
		if err == nil {
			return nil
		}
		select {
		case <-end:
			return err
		case <-time.After(time.Second):
		}
	}
}

func AskWithANewTimer(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) error {
	for {
		_, err := c.CreateChatCompletion(ctx, req) // expect: warning
		if err == nil {
			return nil
		}
		select {
		case <-time.After(time.Minute):
			return err
		case <-time.After(time.Second):
		}
	}
}
