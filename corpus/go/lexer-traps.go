package summary

import (
	"net/http"
	"strings"
)

const endpoint = `https://api.openai.com/v1/chat/completions`

const advice = `Never write "for {
	resp, err := http.Post(endpoint, kind, body)
	if err != nil { continue }
} in C:\`

type limits struct{ rounds int }

func Runes(body string) *http.Response {
	body = strings.Trim(body, string([]rune{'"', '\'', '{', '`'}))
	for {
		resp, err := http.Post(endpoint, "application/json", strings.NewReader(body)) // expect: warning "no cap and no backoff"
		if err == nil && resp.StatusCode == http.StatusOK {
			return resp
		}
	}
}

func LiteralsInHeaders(l limits) {
	if l == (limits{}) {
		return
	}
	for _, body := range []string{"{}", advice} {
		for n := 0; n < 2; n++ {
			_, err := http.Post(endpoint, "application/json", strings.NewReader(body)) // expect: info "up to 2 attempts"
			if err == nil {
				break
			}
		}
	}
}

func AnotherHost(body string) {
	for {
		if _, err := http.Post("https://logs.example.com/v1/lines", "text/plain", strings.NewReader(body)); err == nil {
			return
		}
	}
}
