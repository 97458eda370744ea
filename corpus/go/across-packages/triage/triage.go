package triage

import (
	"context"
	"os"

	"example.com/desk/internal/again"
	"example.com/desk/internal/llm"
)

type Ticket struct{ path string }

func (t *Ticket) Complete() error {
	return os.Remove(t.path)
}

type Service struct {
	model llm.Completer
}

func (s *Service) Label(ctx context.Context, text string) string {
	for {
		label, err := s.model.Complete(ctx, text) // expect: warning "no cap and no backoff"
		if err == nil {
			return label
		}
	}
}

func Warm(ctx context.Context, gemini *llm.Gemini) error {
	return again.Do(again.Usual, func() error { // expect: info "up to 3 attempts"
		_, err := gemini.Complete(ctx, "Hello")
		return err
	})
}

func Close(ticket *Ticket) error {
	return again.Do(again.Usual, func() error { return ticket.Complete() })
}
