package model

import (
	"context"

	"github.com/openai/openai-go"
	"github.com/openai/openai-go/option"
)

func Chat(ctx context.Context, key string, params openai.ChatCompletionNewParams) (*openai.ChatCompletion, error) {
	api := openai.NewClient(option.WithAPIKey(key), option.WithMaxRetries(0))
	return again(4, func() (*openai.ChatCompletion, error) { // expect: sound
		return api.Chat.Completions.New(ctx, params)
	})
}
