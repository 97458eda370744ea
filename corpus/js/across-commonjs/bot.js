const { createAsker } = require("./model");
const pacing = require("./pacing");

const ask = createAsker("gpt-4o");

async function growing(text) {
  for (let n = 0; n < pacing.ROUNDS; n++) {
    try {
      return await ask(text); // expect: sound
    } catch {
      await pacing.easeOff(n);
    }
  }
}

async function level(text) {
  for (let n = 0; n < pacing.ROUNDS; n++) {
    try {
      return await ask(text); // expect: info "up to 4 attempts"
    } catch {
      await pacing.backoff();
    }
  }
}

module.exports = { growing, level };
