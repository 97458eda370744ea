package summary

import (
	"context"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/cenkalti/backoff/v4"
	"github.com/openai/openai-go"
)

var client = openai.NewClient()

func send(ctx context.Context, params openai.ChatCompletionNewParams) error {
	_, err := client.Chat.Completions.New(ctx, params)
	return err
}

func Constant(ctx context.Context, params openai.ChatCompletionNewParams) error {
	operation := func() error { return send(ctx, params) }
	return backoff.Retry(operation, backoff.NewConstantBackOff(time.Second)) // expect: warning "no cap and no backoff"
}

func ConstantWithALimit(ctx context.Context, params openai.ChatCompletionNewParams) error {
	policy := backoff.WithMaxRetries(backoff.NewConstantBackOff(time.Second), 3)
	return backoff.Retry(func() error { return send(ctx, params) }, policy) // expect: info "up to 4 attempts"
}

func Exponential(ctx context.Context, params openai.ChatCompletionNewParams) error {
	return backoff.Retry(func() error { return send(ctx, params) }, backoff.NewExponentialBackOff()) // expect: sound
}

func ElapsedTimeLifted(ctx context.Context, params openai.ChatCompletionNewParams) error {
	policy := backoff.NewExponentialBackOff()
	policy.MaxElapsedTime = 0
	return backoff.Retry(func() error { return send(ctx, params) }, policy) // expect: warning "with no cap ("
}

func ZeroMeansForEver(ctx context.Context, params openai.ChatCompletionNewParams) error {
	return retry.Do(func() error { return send(ctx, params) }, retry.Attempts(0)) // expect: warning "with no cap ("
}

func Defaults(ctx context.Context, params openai.ChatCompletionNewParams) error {
	return retry.Do(func() error { return send(ctx, params) }) // expect: sound
}

func Free(ctx context.Context) error {
	return retry.Do(func() error {
		_, err := client.Models.List(ctx)
		return err
	}, retry.Attempts(0))
}
