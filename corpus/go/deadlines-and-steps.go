package notes

import (
	"context"
	"time"

	openai "github.com/sashabaranov/go-openai"
)

func Title(parent context.Context, client *openai.Client, request openai.ChatCompletionRequest) string {
	ctx, cancel := context.WithTimeout(parent, time.Minute)
	defer cancel()
	for ctx.Err() == nil {
		reply, err := client.CreateChatCompletion(ctx, request) // expect: info
		if err == nil {
			return reply.Choices[0].Message.Content
		}
	}
	return ""
}

// Each attempt has a deadline of its own.
func Summary(parent context.Context, client *openai.Client, request openai.ChatCompletionRequest) string {
	for {
		ctx, cancel := context.WithTimeout(parent, time.Minute)
		reply, err := client.CreateChatCompletion(ctx, request) // expect: warning
		cancel()
		if err == nil {
			return reply.Choices[0].Message.Content
		}
	}
}

// The deadline is for other work.
func Tags(parent context.Context, client *openai.Client, request openai.ChatCompletionRequest) string {
	loading, cancel := context.WithTimeout(parent, time.Minute)
	defer cancel()
	load(loading)
	for {
		reply, err := client.CreateChatCompletion(parent, request) // expect: warning
		if err == nil {
			return reply.Choices[0].Message.Content
		}
	}
}

func Slug(ctx context.Context, client *openai.Client, request openai.ChatCompletionRequest) string {
	for pause := time.Second; pause < time.Minute; pause <<= 1 {
		reply, err := client.CreateChatCompletion(ctx, request) // expect: sound
		if err == nil {
			return reply.Choices[0].Message.Content
		}
		time.Sleep(pause)
	}
	return ""
}

func Caption(ctx context.Context, client *openai.Client, request openai.ChatCompletionRequest) string {
	for n, pause := 0, time.Second; n < 4; n, pause = n+1, pause*2 {
		reply, err := client.CreateChatCompletion(ctx, request) // expect: sound
		if err == nil {
			return reply.Choices[0].Message.Content
		}
		<-clock.After(pause)
	}
	return ""
}

// The name is given a new deadline in each round.
func Digest(parent context.Context, client *openai.Client, request openai.ChatCompletionRequest) string {
	ctx, cancel := context.WithTimeout(parent, time.Minute)
	load(ctx)
	cancel()
	for {
		ctx, cancel = context.WithTimeout(parent, time.Minute)
		reply, err := client.CreateChatCompletion(ctx, request) // expect: warning
		cancel()
		if err == nil {
			return reply.Choices[0].Message.Content
		}
	}
}
