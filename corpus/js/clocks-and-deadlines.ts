import OpenAI from "openai";

const openai = new OpenAI();

export async function startedOnce(input: string) {
  const began = Date.now();
  for (;;) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch (error) {
      if (Date.now() - began > 60_000) throw error;
    }
  }
}

export async function startedAgain(input: string) {
  for (;;) {
    const began = Date.now();
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
    } catch (error) {
      if (Date.now() - began > 60_000) throw error;
    }
  }
}

async function insist(input: string, signal: AbortSignal) {
  while (!signal.aborted) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }, { signal }); // expect: info
    } catch (error) {
      console.warn(error);
    }
  }
}

export const endedByTheCaller = (input: string) => insist(input, AbortSignal.timeout(60_000));
