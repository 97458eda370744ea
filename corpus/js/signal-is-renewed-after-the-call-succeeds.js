import OpenAI from "openai";

const openai = new OpenAI();

export async function ask(input) {
  let birch = AbortSignal.timeout(60_000);
  for (;;) {
    try {
      const reply = await openai.responses.create({ model: "gpt-4o", input }); // expect: info
      birch = AbortSignal.timeout(60_000);
      return reply;
    } catch {
      birch.throwIfAborted();
    }
  }
}
