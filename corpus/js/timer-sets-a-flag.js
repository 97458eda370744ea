import OpenAI from "openai";

const openai = new OpenAI();

export async function ask(input) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 60_000);
  while (!controller.signal.aborted) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch {}
  }
}
