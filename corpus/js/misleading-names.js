import OpenAI from "openai";

const openai = new OpenAI();

const askUser = (text) => `The user asks: ${text}`;
const shouldRetry = (attempts) => true;
const exponentialBackoff = (attempt) => console.warn("attempt", attempt);

export async function ollamaFallback(text) {
  for (let attempts = 0; shouldRetry(attempts); attempts++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input: askUser(text) }); // expect: warning
    } catch {}
  }
}

export async function retryForever(input) {
  for (let page = 0; page < 3; page++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info "up to 3 attempts"
    } catch {
      await exponentialBackoff(page);
    }
  }
}
