import OpenAI from "openai";

const openai = new OpenAI();

export async function ask(input) {
  for (let n = 0; ; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
    } catch (error) {
      switch (error.status) {
        case 429:
          if (n >= 3) break;
          continue;
        default:
          throw error;
      }
    }
  }
}
