import OpenAI from "openai";

const openai = new OpenAI();

export async function ask(input: string, options: { depth?: number } = {}): Promise<unknown> {
  const { depth: level = 0 } = options;
  try {
    return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
  } catch (error) {
    if (level >= 3) throw error;
    return ask(input, { ...options, depth: level + 1 });
  }
}
