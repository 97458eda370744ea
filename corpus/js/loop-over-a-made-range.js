import OpenAI from "openai";

const openai = new OpenAI();

export async function ask(input) {
  for (const n of Array(3).keys()) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch (error) {
      console.warn(n, error);
    }
  }
}
