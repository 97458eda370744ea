import Groq from "groq-sdk";

const groq = new Groq();
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function insist<T>(work: () => Promise<T>, times = 3): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (times <= 1) throw error;
    return insist(work, times - 1);
  }
}

async function patiently<T>(work: () => Promise<T>, { limit = 5, base = 200 } = {}): Promise<T> {
  for (let n = 1; ; n++) {
    try {
      return await work();
    } catch (error) {
      if (n >= limit) throw error;
      await sleep(base * 2 ** n);
    }
  }
}

async function withRetryHint<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw new Error("Please try again", { cause });
  }
}

function ask(content = "Tell a joke") {
  return groq.chat.completions.create({ model: "llama-3.3-70b-versatile", messages: [{ role: "user", content }] });
}

export function byReference() {
  return insist(ask); // expect: info
}

export function bound(content: string) {
  return insist(ask.bind(null, content), 6); // expect: info
}

export function withDefaults(content: string) {
  return patiently(() => ask(content)); // expect: sound
}

export function limitLifted(content: string) {
  return patiently(() => ask(content), { limit: Infinity }); // expect: warning "with no cap ("
}

export function nothingPaid() {
  return patiently(() => groq.models.list(), { limit: Infinity });
}

export function noRetry(content: string) {
  return withRetryHint(() => ask(content));
}
