import OpenAI from "openai";

const openai = new OpenAI();

export async function ask(input, n = 0) {
  try {
    return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
  } catch (error) {
    if (n >= 3) throw error;
    return ask(input, n++);
  }
}

export async function askOnceMore(input, n = 0) {
  try {
    return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
  } catch (error) {
    if (n >= 3) throw error;
    return askOnceMore(input, ++n);
  }
}
