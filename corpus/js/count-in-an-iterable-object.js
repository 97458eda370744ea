import OpenAI from "openai";

const openai = new OpenAI();

class Turns {
  *[Symbol.iterator]() {
    for (let n = 0; n < 3; n++) yield n;
  }
}

export async function ask(input) {
  for (const n of new Turns()) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch (error) {
      console.warn(error);
    }
  }
}
