import OpenAI from "openai";

function Again(times = 3) {
  return function (_target: object, _key: string, descriptor: PropertyDescriptor) {
    const original = descriptor.value;
    descriptor.value = async function (...args: unknown[]) {
      let last;
      for (let n = 0; n < times; n++) {
        try {
          return await original.apply(this, args);
        } catch (error) {
          last = error;
        }
      }
      throw last;
    };
  };
}

export class Captions {
  private readonly openai = new OpenAI();

  @Again()
  async short(input: string) {
    return this.openai.responses.create({ model: "gpt-4o-mini", input }); // expect: info "up to 3 attempts"
  }

  @Again(5)
  async long(input: string) {
    return this.openai.responses.create({ model: "gpt-4o", input }); // expect: info "up to 5 attempts"
  }

  @Again()
  async models() {
    return this.openai.models.list();
  }

  async plain(input: string) {
    return this.openai.responses.create({ model: "gpt-4o", input });
  }
}
