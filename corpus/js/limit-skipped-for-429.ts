import { setTimeout as pause } from "node:timers/promises";

const MAX_ATTEMPTS = 4;

export async function tidyTranscript(raw: string): Promise<string> {
  let attempt = 0;
  while (true) {
    const res = await fetch("https://api.openai.com/v1/chat/completions", { // expect: warning "with no cap ("
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
      body: JSON.stringify({ model: "gpt-4o-mini", messages: [{ role: "user", content: raw }] }),
    });
    if (res.ok) return (await res.json()).choices[0].message.content;
    attempt += 1;
    const waitMs = Math.min(20_000, 400 * 2 ** attempt);
    if (res.status === 429) {
      await pause(waitMs);
      continue;
    }
    if (res.status < 500 || attempt >= MAX_ATTEMPTS) throw new Error(`cleanup returned ${res.status}`);
    await pause(waitMs);
  }
}
