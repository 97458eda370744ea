import { setTimeout as sleep } from "node:timers/promises";
import OpenAI from "openai";

const openai = new OpenAI();

export async function suggestReply(ticket: string): Promise<string> {
  while (true) {
    try {
      const reply = await openai.responses.create({ model: "gpt-4o", input: ticket }); // expect: warning
      return reply.output_text;
    } catch (error) {
      console.warn("no suggestion yet", error);
    }
  }
}

export async function embed(input: string): Promise<number[]> {
  for (let attempt = 1; ; attempt++) {
    try {
      const reply = await openai.embeddings.create({ model: "text-embedding-3-small", input }); // expect: sound
      return reply.data[0].embedding;
    } catch (error) {
      if (!(error instanceof OpenAI.RateLimitError) || attempt === 4) throw error;
      await sleep(250 * 2 ** attempt);
    }
  }
}
