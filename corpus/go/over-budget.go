package agent

import (
	"time"

	"github.com/openai/openai-go"
)

var client = openai.NewClient()

func oneTooMany(params openai.ChatCompletionNewParams) error {
	for attempt := 0; attempt < 7; attempt++ {
		_, err := client.Chat.Completions.New(ctx, params) // expect: sound expect: budget "= 21 requests"
		if err == nil {
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return errGaveUp
}

func justWithin(params openai.ChatCompletionNewParams) error {
	for attempt := 0; attempt < 6; attempt++ {
		_, err := client.Chat.Completions.New(ctx, params) // expect: sound
		if err == nil {
			return nil
		}
		time.Sleep(time.Second << attempt)
	}
	return errGaveUp
}
