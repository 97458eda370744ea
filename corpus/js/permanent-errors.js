import { setTimeout as sleep } from "node:timers/promises";
import OpenAI from "openai";

const openai = new OpenAI({ maxRetries: 0 });
const ENDPOINT = "https://api.openai.com/v1/responses";
const isTransient = (error) => error.status === 429 || error.status >= 500;

export async function catchAll(input) {
  for (let n = 0; n < 4; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: sound, expect: permanent
    } catch {
      await sleep(500 * 2 ** n);
    }
  }
}

export async function testedByAHelper(input) {
  for (let n = 0; n < 4; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: sound
    } catch (error) {
      if (!isTransient(error)) throw error;
      await sleep(500 * 2 ** n);
    }
  }
}

export async function anyStatus(body) {
  for (let n = 0; n < 4; n++) {
    const response = await fetch(ENDPOINT, { method: "POST", body }); // expect: sound, expect: permanent
    if (response.ok) return response;
    await sleep(500 * 2 ** n);
  }
}

export async function onlyRateLimits(body) {
  for (let n = 0; n < 4; n++) {
    const response = await fetch(ENDPOINT, { method: "POST", body }); // expect: sound
    if (response.status !== 429) return response;
    await sleep(500 * 2 ** n);
  }
}
