import OpenAI from "openai";

const openai = new OpenAI();

export async function ask(input) {
  const signal = AbortSignal.timeout(60_000);
  for (;;) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch {
      signal.throwIfAborted();
    }
  }
}
