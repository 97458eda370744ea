import { openai } from "@ai-sdk/openai";
import { generateText } from "ai";
import { z } from "zod";

const model = openai("gpt-4o");
const Mood = z.enum(["glad", "sad"]);

export async function untilValid(prompt: string) {
  while (true) {
    const { text } = await generateText({ model, prompt }); // expect: warning "no cap and no backoff"
    const parsed = Mood.safeParse(text);
    if (parsed.success) return parsed.data;
  }
}

export async function skipsEmptyAnswers(prompt: string) {
  for (let n = 0; n < 3; n++) {
    const { text } = await generateText({ model, prompt }); // expect: info "up to 3 attempts"
    if (!text.trim()) continue;
    return text;
  }
}

export async function variants(prompt: string) {
  const drafts: string[] = [];
  for (let n = 0; n < 3; n++) {
    const { text } = await generateText({ model, prompt });
    drafts.push(text);
  }
  return drafts;
}

export async function firstRelevant(pages: string[]) {
  for (const page of pages) {
    const { text } = await generateText({ model, prompt: `Is this about cats? ${page}` });
    if (text === "yes") return page;
  }
}
