import asyncRetry from "async-retry";
import { ExponentialBackoff, handleAll, retry as policyOf } from "cockatiel";
import { backOff } from "exponential-backoff";
import OpenAI from "openai";
import pRetry from "p-retry";

const openai = new OpenAI();
const ask = (input: string) => openai.responses.create({ model: "gpt-4o", input });
const FLAT = { retries: 2, factor: 1 };
const endless = policyOf(handleAll, {});
const careful = policyOf(handleAll, { maxAttempts: 3, backoff: new ExponentialBackoff() });

export function defaults(input: string) {
  return pRetry(() => ask(input)); // expect: sound
}

export function infinite(input: string) {
  return pRetry( // expect: warning "with no cap ("
    async () => {
      const reply = await openai.responses.create({ model: "gpt-4o", input });
      return reply.output_text;
    },
    { retries: Infinity, maxTimeout: 30_000 },
  );
}

export function optionsInAConstant(input: string) {
  return pRetry(() => ask(input), FLAT); // expect: info "up to 3 attempts"
}

export function forever(input: string) {
  return asyncRetry(() => ask(input), { forever: true }); // expect: warning "with no cap ("
}

export function levelWait(input: string) {
  return backOff(() => ask(input), { numOfAttempts: 4, timeMultiple: 1 }); // expect: info "up to 4 attempts"
}

export function emptyPolicy(input: string) {
  return endless.execute(() => ask(input)); // expect: warning "no cap and no backoff"
}

export function fullPolicy(input: string) {
  return careful.execute(() => ask(input)); // expect: sound
}

export function freeCall() {
  return pRetry(() => openai.models.list(), { retries: Infinity });
}
