package ask

import (
	"context"

	"github.com/someone/langchaingo/llms"
)

func Ask(ctx context.Context, model llms.Model, chat []llms.MessageContent) *llms.ContentResponse {
	for {
		reply, err := model.GenerateContent(ctx, chat) // expect: warning
		if err == nil {
			return reply
		}
	}
}
