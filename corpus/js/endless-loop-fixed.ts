import OpenAI from "openai";

const api = new OpenAI({ maxRetries: 0 });
const MAX_ATTEMPTS = 5;

export async function headline(article: string): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    try {
      const reply = await api.chat.completions.create({ // expect: sound
        model: "gpt-4o-mini",
        max_tokens: 60,
        messages: [{ role: "user", content: `Write a headline for: ${article}` }],
      });
      return reply.choices[0].message.content ?? "Untitled";
    } catch (problem) {
      const code = problem instanceof OpenAI.APIError ? (problem.status ?? 0) : 0;
      const mayPass = code === 429 || code >= 500;
      if (!mayPass || attempt >= MAX_ATTEMPTS) throw problem;
      await new Promise((wake) => setTimeout(wake, 2 ** attempt * 300 + Math.random() * 100));
    }
  }
}
