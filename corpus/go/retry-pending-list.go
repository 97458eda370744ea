package compare

import (
	"context"

	openai "github.com/sashabaranov/go-openai"
)

func All(ctx context.Context, client *openai.Client, waiting []string) {
	for attempt := 1; attempt <= 3; attempt++ {
		if len(waiting) == 0 {
			break
		}
		var failed []string
		for _, text := range waiting {
			if _, err := client.CreateChatCompletion(ctx, requestFor(text)); err != nil { // expect: info
				failed = append(failed, text)
			}
		}
		waiting = failed
	}
}
