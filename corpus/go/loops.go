package summary

import (
	"context"
	"errors"
	"log"
	"math/rand"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

const maxAttempts = 4

type (
	request  = openai.ChatCompletionRequest
	response = openai.ChatCompletionResponse
)

func Bare(ctx context.Context, client *openai.Client, req request) response {
	for {
		resp, err := client.CreateChatCompletion(ctx, req) // expect: warning "no cap and no backoff"
		if err != nil {
			log.Println(err)
			continue
		}
		return resp
	}
}

func ContextIsNoCap(ctx context.Context, client *openai.Client, req request) (response, error) {
	delay := time.Second
	for {
		resp, err := client.CreateChatCompletion(ctx, req) // expect: warning "with no cap ("
		if err == nil {
			return resp, nil
		}
		select {
		case <-ctx.Done():
			return response{}, ctx.Err()
		case <-time.After(delay):
			delay *= 2
		}
	}
}

func RangeOverANumber(ctx context.Context, client *openai.Client, req request) (response, error) {
	for range maxAttempts {
		if resp, err := client.CreateChatCompletion(ctx, req); err == nil { // expect: info "up to 4 attempts"
			return resp, nil
		}
		time.Sleep(2 * time.Second)
	}
	return response{}, errors.New("no answer")
}

func TimerWithJitter(ctx context.Context, client *openai.Client, req request) (resp response, err error) {
	for n := 0; n < maxAttempts; n++ {
		resp, err = client.CreateChatCompletion(ctx, req) // expect: sound
		if err == nil {
			break
		}
		timer := time.NewTimer(time.Duration(rand.Intn(1000)) * time.Millisecond)
		select {
		case <-timer.C:
		case <-ctx.Done():
			return resp, ctx.Err()
		}
	}
	return resp, err
}

func ErrorLeaves(ctx context.Context, client *openai.Client, req request) ([]response, error) {
	var drafts []response
	for range 3 {
		resp, err := client.CreateChatCompletion(ctx, req)
		if err != nil {
			return nil, err
		}
		drafts = append(drafts, resp)
	}
	return drafts, nil
}
