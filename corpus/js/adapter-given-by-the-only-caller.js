import OpenAI from "openai";

const openai = new OpenAI();

class Writer {
  async draft(input) {
    return await openai.responses.create({ model: "gpt-4o", input });
  }
}

async function ask(input, source) {
  for (;;) {
    try {
      return await source.draft(input); // expect: warning
    } catch {}
  }
}

export const title = (input) => ask(input, new Writer());
