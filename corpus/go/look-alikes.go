package summary

import (
	"bufio"
	"context"
	"fmt"
	"os"

	openai "github.com/sashabaranov/go-openai"
)

var client = openai.NewClient(os.Getenv("OPENAI_API_KEY"))

func requestFor(text string) openai.ChatCompletionRequest {
	return openai.ChatCompletionRequest{Messages: []openai.ChatCompletionMessage{{Role: "user", Content: text}}}
}

func Batch(ctx context.Context, texts []string) {
	for _, text := range texts {
		resp, err := client.CreateChatCompletion(ctx, requestFor(text))
		if err != nil {
			continue
		}
		fmt.Println(resp)
	}
}

func Worker(ctx context.Context, jobs <-chan string) {
	for {
		select {
		case <-ctx.Done():
			return
		case text := <-jobs:
			resp, err := client.CreateChatCompletion(ctx, requestFor(text))
			if err != nil {
				continue
			}
			fmt.Println(resp)
		}
	}
}

func Chat(ctx context.Context) {
	lines := bufio.NewScanner(os.Stdin)
	for lines.Scan() {
		resp, err := client.CreateChatCompletion(ctx, requestFor(lines.Text()))
		if err != nil {
			continue
		}
		fmt.Println(resp)
	}
}

func Stream(ctx context.Context, text string) error {
	stream, err := client.CreateChatCompletionStream(ctx, requestFor(text))
	if err != nil {
		return err
	}
	for {
		chunk, err := stream.Recv()
		if err != nil {
			return err
		}
		fmt.Print(chunk)
	}
}

func Poll(ctx context.Context, thread, id string) openai.Run {
	for {
		run, err := client.RetrieveRun(ctx, thread, id)
		if err == nil && run.Status == openai.RunStatusCompleted {
			return run
		}
	}
}
