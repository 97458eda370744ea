import OpenAI from "openai";

const openai = new OpenAI();

const faults = new Map<string, number>();

export async function ask(input: string): Promise<unknown> {
  try {
    return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
  } catch (error) {
    const seen = (faults.get(input) ?? 0) + 1;
    faults.set(input, seen);
    if (seen > 3) throw error;
    return ask(input);
  }
}
