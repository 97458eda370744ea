import OpenAI from "openai";

const openai = new OpenAI();

const idle = (ms) => new Promise((wake) => setTimeout(wake, ms));
const settle = (level) => idle(Math.min(30_000, 250 * 2 ** level));

async function recover(error, level) {
  console.warn(error);
  await settle(level);
}

export async function title(input) {
  for (let n = 0; n < 5; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: sound
    } catch (error) {
      await recover(error, n);
    }
  }
}

export async function summary(input) {
  for (let n = 0; n < 5; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info "up to 5 attempts"
    } catch (error) {
      await recover(error, 2);
    }
  }
}
