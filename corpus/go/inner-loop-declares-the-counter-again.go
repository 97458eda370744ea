package m
import ("context"; "fmt"; openai "github.com/sashabaranov/go-openai")
func F(ctx context.Context, c *openai.Client, req openai.ChatCompletionRequest) error {
	for i := 0; i < 3; i++ {
		_, err := c.CreateChatCompletion(ctx, req) // expect: info
		if err == nil { return nil }
		for i := 0; i < 2; i++ { fmt.Println(err) }
	}
	return nil
}
