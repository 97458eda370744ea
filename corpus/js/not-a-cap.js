import { setTimeout as sleep } from "node:timers/promises";
import OpenAI from "openai";

const openai = new OpenAI();
const MAX_RETRIES = 3;

export async function neverAdvanced(input) {
  let retries = 0;
  while (retries < MAX_RETRIES) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning "no cap and no backoff"
    } catch (error) {
      console.warn(`retry ${retries + 1} of ${MAX_RETRIES}`, error);
    }
  }
}

export async function rewound(input) {
  for (let i = 0; i < MAX_RETRIES; i++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning "no cap and no backoff"
    } catch (error) {
      if (error.status === 429) i--;
    }
  }
}

export async function batchRewound(rows) {
  for (let i = 0; i < rows.length; i++) {
    try {
      rows[i].label = await openai.responses.create({ model: "gpt-4o", input: rows[i].text }); // expect: warning "no cap and no backoff"
    } catch {
      await sleep(60_000);
      i--;
    }
  }
}

export async function oneCaseSkipsIt(input) {
  let failures = 0;
  while (true) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning "no cap and no backoff"
    } catch (error) {
      switch (error.status) {
        case 429:
          await sleep(1000);
          break;
        default:
          if (++failures > MAX_RETRIES) throw error;
      }
    }
  }
}

export async function breakLeavesOnlyTheSwitch(input) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning "no cap and no backoff"
    } catch {
      switch (attempt) {
        case MAX_RETRIES:
          console.error("giving up");
          break;
      }
    }
  }
}

export async function infiniteByDefault(input, maxAttempts = Infinity) {
  for (let attempt = 0; attempt < maxAttempts; attempt++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning "no cap and no backoff"
    } catch {
      await sleep(1000);
    }
  }
}

export async function ceilingOnTheWait(input, maxDelay = 30_000) {
  let delay = 500;
  while (true) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning "with no cap ("
    } catch {
      await sleep(delay);
      delay *= 2;
      if (delay > maxDelay) delay = maxDelay;
    }
  }
}
