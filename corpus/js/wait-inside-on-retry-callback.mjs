import OpenAI from "openai";

const client = new OpenAI();
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function persist(job, limit, afterFailure) {
  const state = { round: 1, limit };
  while (state.round <= state.limit) {
    try {
      return await job();
    } catch (error) {
      if (afterFailure) await afterFailure(state);
    }
    state.round++;
  }
}

async function patiently(job, limit) {
  return await persist(job, limit, async (state) => {
    await sleep(500 * state.round * state.round);
  });
}

export function ask(input) {
  return patiently(() => client.responses.create({ model: "gpt-4o", input }), 4); // expect: sound
}
