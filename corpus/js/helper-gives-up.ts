import OpenAI from "openai";

const openai = new OpenAI();

function review(error: unknown, n: number): void {
  if (n >= 4) throw error;
}

function mention(error: unknown, n: number): void {
  if (!error) throw new TypeError("nothing to mention");
  if (n >= 4) console.error("still failing", error);
}

export async function title(input: string) {
  for (let n = 1; ; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch (error) {
      review(error, n);
    }
  }
}

export async function summary(input: string) {
  for (let n = 1; ; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
    } catch (error) {
      mention(error, n);
    }
  }
}
