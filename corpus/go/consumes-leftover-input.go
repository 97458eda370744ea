package term

import (
	"context"

	openai "github.com/sashabaranov/go-openai"
)

func handle(ctx context.Context, client *openai.Client, keys []byte) []byte {
	line, rest := cutLine(keys)
	client.CreateChatCompletion(ctx, requestFor(line))
	return rest
}

// Goes round on what is left of the input, not on a failure.
func Feed(ctx context.Context, client *openai.Client, keys []byte) {
	for {
		rest := handle(ctx, client, keys)
		if rest == nil || len(rest) == 0 {
			break
		}
		if len(rest) == len(keys) {
			pending = append(pending, rest...)
			break
		}
		keys = rest
	}
}
