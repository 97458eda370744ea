import OpenAI from "openai";

const openai = new OpenAI();

export async function ask(input) {
  let [a, b] = [500, 1000];
  for (let n = 0; n < 5; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: sound
    } catch {
      await new Promise((wake) => setTimeout(wake, a));
      [a, b] = [b, a + b];
    }
  }
}
