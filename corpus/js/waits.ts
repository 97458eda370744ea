import { GoogleGenAI } from "@google/genai";

const ai = new GoogleGenAI({});
const model = "gemini-2.5-flash";
const BACKOFF_MS = 1500;

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

const spread = (n: number) => Math.min(1000 * Math.pow(2, n), 20_000);

export async function product(contents: string) {
  for (let n = 1; n <= 4; n++) {
    try {
      return await ai.models.generateContent({ model, contents }); // expect: sound
    } catch {
      await pause(n * 1000);
    }
  }
}

export async function computedByAHelper(contents: string) {
  for (let n = 0; n < 4; n++) {
    try {
      return await ai.models.generateContent({ model, contents }); // expect: sound
    } catch {
      await pause(spread(n));
    }
  }
}

export async function random(contents: string) {
  for (let n = 0; n < 4; n++) {
    try {
      return await ai.models.generateContent({ model, contents }); // expect: sound
    } catch {
      await pause(500 + Math.random() * 500);
    }
  }
}

export async function fixedWithTheName(contents: string) {
  for (let n = 0; n < 4; n++) {
    try {
      return await ai.models.generateContent({ model, contents }); // expect: info "up to 4 attempts"
    } catch {
      await pause(BACKOFF_MS);
    }
  }
}

export async function neverSlept(contents: string) {
  for (let n = 0; n < 4; n++) {
    try {
      return await ai.models.generateContent({ model, contents }); // expect: info "up to 4 attempts"
    } catch {
      const delay = spread(n);
      console.log(`waiting ${delay} ms`);
    }
  }
}

export async function growingTimeout(contents: string) {
  for (let n = 0; n < 4; n++) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 5000 * 2 ** n);
    try {
      return await ai.models.generateContent({ model, contents, config: { abortSignal: controller.signal } }); // expect: info "up to 4 attempts"
    } catch {
      continue;
    }
  }
}
