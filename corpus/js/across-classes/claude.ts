import Anthropic from "@anthropic-ai/sdk";

import type { LanguageModel } from "./types";

export class Claude implements LanguageModel {
  #api = new Anthropic();

  async generate(content: string) {
    const reply = await this.#api.messages.create({
      model: "claude-sonnet-4-5",
      max_tokens: 500,
      messages: [{ role: "user", content }],
    });
    return JSON.stringify(reply.content);
  }
}

export const sharedClaude = new Claude();
