import { generateText } from "ai";

export async function write(options: { prompt: string; spare?: number }) {
  const { prompt, spare = 2 } = options;
  try {
    return await generateText({ model: "openai/gpt-4o", prompt }); // expect: info
  } catch (error) {
    if (spare > 0) return write({ prompt, spare: spare - 1 });
    throw error;
  }
}
