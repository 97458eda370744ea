import { generateText } from "ai";

export async function write(prompt: string, spare = 2) {
  try {
    return await generateText({ model: "openai/gpt-4o", prompt }); // expect: info
  } catch (error: any) {
    try {
      return JSON.parse(error.text);
    } catch (second) {
      if (spare > 0) return write(prompt, spare - 1);
      throw error;
    }
  }
}
