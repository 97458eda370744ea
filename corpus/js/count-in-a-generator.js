import { setTimeout as idle } from "node:timers/promises";
import OpenAI from "openai";

const openai = new OpenAI();

function* doubling(times) {
  for (let n = 0; n < times; n++) yield 500 * 2 ** n;
}

function* level() {
  for (;;) yield 2000;
}

export async function title(input) {
  for (const ms of doubling(5)) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: sound
    } catch {
      await idle(ms);
    }
  }
}

export async function summary(input) {
  for (const ms of level()) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
    } catch {
      await idle(ms);
    }
  }
}
