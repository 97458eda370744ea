import OpenAI from "openai";

const openai = new OpenAI();

export async function ask(input) {
  let n;
  for (;;) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
    } catch (error) {
      if (++n > 3) throw error;
    }
  }
}
