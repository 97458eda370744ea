package notes

import (
	"context"
	"log"

	openai "github.com/sashabaranov/go-openai"
)

type (
	request = openai.ChatCompletionRequest
	reply   = openai.ChatCompletionResponse
)

type Desk struct{ client *openai.Client }

func (d *Desk) Title(ctx context.Context, req request) (reply, error) {
	got, err := d.client.CreateChatCompletion(ctx, req) // expect: warning
	if err != nil {
		return d.titleFailed(ctx, req, err)
	}
	return got, nil
}

func (d *Desk) titleFailed(ctx context.Context, req request, cause error) (reply, error) {
	log.Println(cause)
	return d.Title(ctx, req)
}

func (d *Desk) Summary(ctx context.Context, req request, depth int) (reply, error) {
	got, err := d.client.CreateChatCompletion(ctx, req) // expect: info
	if err != nil {
		return d.summaryFailed(ctx, req, err, depth)
	}
	return got, nil
}

func (d *Desk) summaryFailed(ctx context.Context, req request, cause error, depth int) (reply, error) {
	if depth >= 2 {
		return reply{}, cause
	}
	return d.Summary(ctx, req, depth+1)
}
