package notes

import (
	"context"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

type Plan struct {
	Tries   int
	First   time.Duration
	Factor  float64
	Ceiling time.Duration
}

// The pause grows through a second variable, which a ceiling does not undo.
func Digest(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest, p Plan) (err error) {
	pause := p.First
	for n := 0; n < p.Tries; n++ {
		if _, err = c.CreateChatCompletion(ctx, req); err == nil { // expect: sound
			return nil
		}
		longer := time.Duration(float64(pause) * p.Factor)
		if longer > p.Ceiling {
			longer = p.Ceiling
		}
		time.Sleep(pause)
		pause = longer
	}
	return err
}

func DigestSteadily(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest, p Plan) (err error) {
	pause := p.First
	for n := 0; n < p.Tries; n++ {
		if _, err = c.CreateChatCompletion(ctx, req); err == nil { // expect: info
			return nil
		}
		longer := time.Duration(float64(p.First) * p.Factor)
		if longer > p.Ceiling {
			longer = p.Ceiling
		}
		time.Sleep(pause)
		pause = longer
	}
	return err
}
