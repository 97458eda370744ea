import OpenAI from "openai";

const openai = new OpenAI();

export async function ask(input) {
  for (;;) {
    let left = 3;
    for (;;) {
      if (left < 1) break;
      try {
        return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning expect: info
      } catch {
        left--;
      }
    }
  }
}
