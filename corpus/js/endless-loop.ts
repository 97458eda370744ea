import OpenAI from "openai";

const api = new OpenAI();

export async function headline(article: string): Promise<string> {
  while (true) {
    try {
      const reply = await api.chat.completions.create({ // expect: warning
        model: "gpt-4o-mini",
        max_tokens: 60,
        messages: [{ role: "user", content: `Write a headline for: ${article}` }],
      });
      return reply.choices[0].message.content ?? "Untitled";
    } catch (problem) {
      console.error("no headline yet", problem);
    }
  }
}
