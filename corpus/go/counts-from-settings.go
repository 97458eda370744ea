package ask

import "github.com/openai/openai-go"

type Config struct {
	Tries int
}

func DefaultConfig() Config {
	return Config{Tries: 6}
}

func Ask(client openai.Client, config Config) error {
	for i := 0; i < config.Tries; i++ {
		_, err := client.Chat.Completions.New(ctx, params) // expect: info "6 attempts by default"
		if err == nil {
			return nil
		}
	}
	return errGaveUp
}
