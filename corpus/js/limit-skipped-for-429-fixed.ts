import { setTimeout as pause } from "node:timers/promises";

const MAX_ATTEMPTS = 4;

export async function tidyTranscript(raw: string): Promise<string> {
  let attempt = 0;
  while (true) {
    const res = await fetch("https://api.openai.com/v1/chat/completions", { // expect: sound
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
      body: JSON.stringify({ model: "gpt-4o-mini", messages: [{ role: "user", content: raw }] }),
    });
    if (res.ok) return (await res.json()).choices[0].message.content;
    attempt += 1;
    const temporary = res.status === 429 || res.status >= 500;
    if (!temporary || attempt >= MAX_ATTEMPTS) throw new Error(`cleanup returned ${res.status}`);
    await pause(Math.min(20_000, 400 * 2 ** attempt) + Math.random() * 200);
  }
}
