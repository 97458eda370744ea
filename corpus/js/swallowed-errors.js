import OpenAI from "openai";

const openai = new OpenAI();

async function askOrNull(input) {
  try {
    return (await openai.responses.create({ model: "gpt-4o", input })).output_text;
  } catch (error) {
    console.error(error);
    return null;
  }
}

export async function handlerNeverRuns(input) {
  while (true) {
    try {
      return await askOrNull(input);
    } catch {
      console.log("again");
    }
  }
}

export async function resultIsTested(input) {
  let text = null;
  while (text === null) {
    text = await askOrNull(input); // expect: warning "no cap and no backoff"
  }
  return text;
}
