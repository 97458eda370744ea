import { createOpenAI } from "@ai-sdk/openai";

const model = createOpenAI().languageModel("gpt-4o");

export async function outline(options) {
  for (let attempt = 0; attempt < 3; attempt++) {
    try {
      return await model.doStream(options); // expect: info
    } catch (error) {
      console.warn(error);
    }
  }
}
