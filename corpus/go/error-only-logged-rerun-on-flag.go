package jobs

import (
	"context"

	openai "github.com/sashabaranov/go-openai"
)

// The error is only reported; another round runs when new work was asked for meanwhile.
func (r *Refresher) Run(ctx context.Context, client *openai.Client) {
	for {
		if _, err := client.CreateChatCompletion(ctx, r.request()); err != nil {
			r.report(err)
		}
		if r.dirty {
			r.dirty = false
			continue
		}
		return
	}
}
