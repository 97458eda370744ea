import OpenAI from "openai";

const client = new OpenAI();

export async function fromOptions(input: string, opts: { retries?: number }) {
  for (let i = 0; i <= (opts.retries ?? 3); i++) {
    try {
      return await client.responses.create({ input }); // expect: info "4 attempts by default"
    } catch {}
  }
}

export async function fromEnvironment(input: string) {
  const tries = parseInt(process.env.TRIES || "8", 10);
  for (let i = 0; i < tries; i++) {
    try {
      return await client.responses.create({ input }); // expect: info "8 attempts by default"
    } catch {}
  }
}
