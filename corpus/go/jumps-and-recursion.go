package summary

import (
	"context"
	"time"

	"github.com/anthropics/anthropic-sdk-go"
)

type Writer struct {
	client anthropic.Client
}

func (w *Writer) Goto(ctx context.Context, params anthropic.MessageNewParams) *anthropic.Message {
again:
	message, err := w.client.Messages.New(ctx, params) // expect: warning "no cap and no backoff"
	if err != nil {
		time.Sleep(time.Second)
		goto again
	}
	return message
}

func (w *Writer) LabelledBreak(ctx context.Context, params anthropic.MessageNewParams) *anthropic.Message {
attempts:
	for n := 1; ; n++ {
		message, err := w.client.Messages.New(ctx, params) // expect: info
		switch {
		case err == nil:
			return message
		case n >= 3:
			break attempts
		}
	}
	return nil
}

func (w *Writer) BreakLeavesOnlyTheSwitch(ctx context.Context, params anthropic.MessageNewParams) *anthropic.Message {
	for n := 1; ; n++ {
		message, err := w.client.Messages.New(ctx, params) // expect: warning "no cap and no backoff"
		switch {
		case err == nil:
			return message
		case n >= 3:
			break
		}
	}
}

func (w *Writer) Bottomless(ctx context.Context, params anthropic.MessageNewParams) *anthropic.Message {
	message, err := w.client.Messages.New(ctx, params) // expect: warning "no cap and no backoff"
	if err != nil {
		return w.Bottomless(ctx, params)
	}
	return message
}

func (w *Writer) Bounded(ctx context.Context, params anthropic.MessageNewParams, depth int) (*anthropic.Message, error) {
	message, err := w.client.Messages.New(ctx, params) // expect: sound
	if err != nil && depth < 4 {
		time.Sleep(time.Second << depth)
		return w.Bounded(ctx, params, depth+1)
	}
	return message, err
}
