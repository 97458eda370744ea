import OpenAI from "openai";

import * as dictionary from "offline-dictionary";

const openai = new OpenAI();
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export async function bottomless(input: string): Promise<unknown> {
  try {
    return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning "no cap and no backoff"
  } catch {
    await sleep(2000);
    return bottomless(input);
  }
}

export const doubling = async (input: string, left = 4, ms = 500): Promise<unknown> => {
  try {
    return await openai.responses.create({ model: "gpt-4o", input }); // expect: sound
  } catch (error) {
    if (left <= 0) throw error;
    await sleep(ms);
    return doubling(input, left - 1, ms * 2);
  }
};

export async function wrongParameter(input: string, temperature = 1, attempt = 0): Promise<unknown> {
  try {
    return await openai.responses.create({ model: "gpt-4o", input, temperature }); // expect: warning "no cap and no backoff"
  } catch (error) {
    if (attempt > 3) throw error;
    return wrongParameter(input, attempt + 1);
  }
}

export async function inAnOptionsObject({ input, attempt = 0 }: { input: string; attempt?: number }): Promise<unknown> {
  try {
    return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
  } catch (error) {
    if (attempt > 3) throw error;
    return inAnOptionsObject({ input, attempt: attempt + 1 });
  }
}

export function promiseChain(input: string): Promise<unknown> {
  return openai.responses.create({ model: "gpt-4o", input }).catch(() => promiseChain(input)); // expect: warning "no cap and no backoff"
}

export async function byTimer(input: string, show: (text: string) => void) {
  try {
    show((await openai.responses.create({ model: "gpt-4o", input })).output_text); // expect: warning "no cap and no backoff"
  } catch {
    setTimeout(() => byTimer(input, show), 3000);
  }
}

export async function define(input: string) {
  try {
    return await openai.responses.create({ model: "gpt-4o", input });
  } catch {
    return dictionary.define(input);
  }
}

class Canned {
  async answer(input: string): Promise<unknown> {
    return `No answer to ${input}`;
  }
}

export class Hosted extends Canned {
  async answer(input: string) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input });
    } catch {
      return super.answer(input);
    }
  }

  async insist(input: string): Promise<unknown> {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning "no cap and no backoff"
    } catch {
      return this.insist(input);
    }
  }
}
