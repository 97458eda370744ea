package agent

import (
	"time"

	"github.com/openai/openai-go"
)

var client = openai.NewClient()

func untilItStops(params openai.ChatCompletionNewParams) error {
	for {
		reply, err := client.Chat.Completions.New(ctx, params) // expect: agent
		if err != nil {
			return err
		}
		calls := reply.Choices[0].Message.ToolCalls
		if len(calls) == 0 {
			return nil
		}
		params.Messages = append(params.Messages, runTools(calls)...)
	}
}

func counted(params openai.ChatCompletionNewParams) error {
	for turn := 0; turn < 12; turn++ {
		reply, err := client.Chat.Completions.New(ctx, params)
		if err != nil {
			return err
		}
		calls := reply.Choices[0].Message.ToolCalls
		if len(calls) == 0 {
			return nil
		}
		params.Messages = append(params.Messages, runTools(calls)...)
	}
	return errGaveUp
}
