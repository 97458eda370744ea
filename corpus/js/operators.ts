import { ChatOpenAI } from "@langchain/openai";
import OpenAI from "openai";
import { defer, retry } from "rxjs";

const openai = new OpenAI();
const chat = new ChatOpenAI({ model: "gpt-4o" });

export function endless(input: string) {
  return defer(() => openai.responses.create({ model: "gpt-4o", input })).pipe(retry()); // expect: warning "no cap and no backoff"
}

export function counted(input: string) {
  return defer(() => openai.responses.create({ model: "gpt-4o", input })).pipe(retry(2)); // expect: info "up to 3 attempts"
}

export function once(input: string) {
  return defer(() => openai.responses.create({ model: "gpt-4o", input }));
}

export function builtIn(input: string) {
  return chat.withRetry({ stopAfterAttempt: 4 }).invoke(input); // expect: sound
}
