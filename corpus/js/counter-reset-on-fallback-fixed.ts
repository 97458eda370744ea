import { ApiError, GoogleGenAI } from "@google/genai";
import { setTimeout as pause } from "node:timers/promises";

const genai = new GoogleGenAI({ httpOptions: { retryOptions: { attempts: 1 } } });
const MAX_TRIES = 5;
let activeModel = "gemini-2.5-pro";

async function persist<T>(job: () => Promise<T>, downgrade: () => Promise<boolean>): Promise<T> {
  let tries = 0;
  while (tries < MAX_TRIES) {
    tries += 1;
    try {
      return await job();
    } catch (err) {
      const code = err instanceof ApiError ? err.status : 0;
      if (code !== 429 && code < 500) throw err;
      if (code === 429) await downgrade();
      await pause(500 * 2 ** tries + Math.random() * 250);
    }
  }
  throw new Error("model did not answer");
}

async function useSmallerModel(): Promise<boolean> {
  activeModel = "gemini-2.5-flash";
  return true;
}

export function answer(question: string) {
  return persist(() => genai.models.generateContent({ model: activeModel, contents: question }), useSmallerModel); // expect: sound
}
