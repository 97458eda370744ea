package notes

import (
	"context"
	"time"

	"github.com/sashabaranov/go-openai"
)

func Go(c *openai.Client) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	v0 := g(a, 0)
	v1 := g(a, 1)
	v2 := g(a, 2)
	v3 := g(a, 3)
	v4 := g(a, 4)
	v5 := g(a, 5)
	v6 := g(a, 6)
	v7 := g(a, 7)
	v8 := g(a, 8)
	v9 := g(a, 9)
	v10 := g(a, 10)
	v11 := g(a, 11)
	v12 := g(a, 12)
	v13 := g(a, 13)
	v14 := g(a, 14)
	v15 := g(a, 15)
	v16 := g(a, 16)
	v17 := g(a, 17)
	v18 := g(a, 18)
	v19 := g(a, 19)
	v20 := g(a, 20)
	v21 := g(a, 21)
	v22 := g(a, 22)
	v23 := g(a, 23)
	v24 := g(a, 24)
	v25 := g(a, 25)
	v26 := g(a, 26)
	v27 := g(a, 27)
	v28 := g(a, 28)
	v29 := g(a, 29)
	v30 := g(a, 30)
	v31 := g(a, 31)
	v32 := g(a, 32)
	v33 := g(a, 33)
	v34 := g(a, 34)
	v35 := g(a, 35)
	v36 := g(a, 36)
	v37 := g(a, 37)
	v38 := g(a, 38)
	v39 := g(a, 39)
	v40 := g(a, 40)
	v41 := g(a, 41)
	v42 := g(a, 42)
	v43 := g(a, 43)
	for {
		_, err := c.CreateChatCompletion(ctx, req) // expect: info
		if err == nil { return nil }
		if ctx.Err() != nil { return err }
	}
}
