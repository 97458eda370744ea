import OpenAI from "openai";

const openai = new OpenAI();

export class Desk {
  #left = 3;

  #take() {
    return this.#left-- > 0;
  }

  async ask(input) {
    while (this.#take()) {
      try {
        return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
      } catch {}
    }
  }
}
