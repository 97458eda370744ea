import OpenAI from "openai";

const openai = new OpenAI();

export async function eitherEndsIt(input) {
  for (let n = 1; ; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch (error) {
      if (!(error.status === 429 && n < 3)) throw error;
      await new Promise((wake) => setTimeout(wake, (1 << 3) * 250));
    }
  }
}

export async function onlyBothEndIt(input) {
  for (let n = 1; ; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
    } catch (error) {
      if (!(error.status === 429 || n < 3)) throw error;
    }
  }
}
