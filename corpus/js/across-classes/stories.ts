import { Claude, sharedClaude } from "./claude";
import type { IdSource, LanguageModel } from "./types";

export class Stories {
  constructor(
    private readonly model: LanguageModel,
    private readonly ids: IdSource,
  ) {}

  async throughAnInterface(topic: string) {
    while (true) {
      try {
        return await this.model.generate(topic); // expect: warning "no cap and no backoff"
      } catch {}
    }
  }

  async throughAnotherInterface() {
    while (true) {
      try {
        return await this.ids.generate("story");
      } catch {}
    }
  }
}

export class Poet extends Claude {
  async inherited(topic: string) {
    for (let n = 0; n < 3; n++) {
      try {
        return await this.generate(`A poem on ${topic}`); // expect: info "up to 3 attempts"
      } catch {}
    }
  }
}

export async function throughAnInstance(topic: string) {
  while (true) {
    try {
      return await sharedClaude.generate(topic); // expect: warning "no cap and no backoff"
    } catch {}
  }
}
