import { setTimeout as sleep } from "node:timers/promises";
import OpenAI, { RateLimitError } from "openai";

const asShipped = new OpenAI();
const singleShot = new OpenAI({ maxRetries: 0 });

export async function overTheDefault(input: string) {
  for (let n = 0; n < 4; n++) {
    try {
      return await asShipped.responses.create({ model: "gpt-4o", input }); // expect: sound, expect: stacking "12 requests"
    } catch (error) {
      if (!(error instanceof RateLimitError)) throw error;
      await sleep(500 * 2 ** n);
    }
  }
}

export async function turnedOff(input: string) {
  for (let n = 0; n < 4; n++) {
    try {
      return await singleShot.responses.create({ model: "gpt-4o", input }); // expect: sound
    } catch (error) {
      if (!(error instanceof RateLimitError)) throw error;
      await sleep(500 * 2 ** n);
    }
  }
}

export async function turnedOffForTheCall(input: string) {
  for (let n = 0; n < 4; n++) {
    try {
      return await asShipped.responses.create({ model: "gpt-4o", input }, { maxRetries: 0 }); // expect: sound
    } catch (error) {
      if (!(error instanceof RateLimitError)) throw error;
      await sleep(500 * 2 ** n);
    }
  }
}
