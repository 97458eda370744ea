import OpenAI from "openai";

const openai = new OpenAI();

export async function towards(input) {
  for (let left = 3; left > 0; left--) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info "up to 3 attempts"
    } catch {}
  }
}

export async function away(input) {
  for (let left = 3; left > 0; left++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
    } catch {}
  }
}

export async function limitKeepsPace(input) {
  let most = 3;
  for (let made = 0; made < most; made++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
    } catch (error) {
      if (error.status === 429) most++;
    }
  }
}
