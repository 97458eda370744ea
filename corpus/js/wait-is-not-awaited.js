import OpenAI from "openai";

const openai = new OpenAI();

const idle = (ms) => new Promise((wake) => setTimeout(wake, ms));

export async function ask(input) {
  for (let n = 0; n < 4; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info "up to 4 attempts"
    } catch {
      idle(250 * 2 ** n);
    }
  }
}
