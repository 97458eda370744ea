import OpenAI from "openai";

const openai = new OpenAI();

const idle = (ms: number) => new Promise<void>((wake) => setTimeout(wake, ms));

export async function ask(input: string, hold: typeof idle = idle) {
  for (let n = 0; n < 4; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: sound
    } catch {
      await hold(250 * 2 ** n);
    }
  }
}
