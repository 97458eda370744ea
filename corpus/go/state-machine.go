package desk

import (
	"context"

	openai "github.com/sashabaranov/go-openai"
)

// After a failure the next round takes another arm.
func (d *Desk) Serve(ctx context.Context, client *openai.Client) {
	for {
		switch d.Phase() {
		case Closed:
			return
		case Drafting:
			reply, err := client.CreateChatCompletion(ctx, d.request)
			if err != nil {
				d.enter(Closed)
				continue
			}
			d.show(reply)
			return
		}
	}
}

func (d *Desk) Draft(ctx context.Context, client *openai.Client) {
	for {
		switch d.language {
		case "en":
			reply, err := client.CreateChatCompletion(ctx, d.request) // expect: warning
			if err != nil {
				continue
			}
			d.show(reply)
			return
		default:
			return
		}
	}
}
