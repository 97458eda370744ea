const OpenAI = require("openai");

const openai = new OpenAI();
const DELAYS = [500, 2000, 8000];
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

exports.decrementInTheTest = async (input, left = 3) => {
  while (left-- > 0) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch {}
  }
};

exports.incrementInTheHandler = async (input) => {
  let n = 0;
  while (true) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch (error) {
      if (++n === 4) throw error;
    }
  }
};

exports.flagAndCounter = async (input) => {
  let ok = false;
  let n = 0;
  while (!ok && n < 5) {
    try {
      console.log(await openai.responses.create({ model: "gpt-4o", input })); // expect: info "up to 5 attempts"
      ok = true;
    } catch {
      n++;
    }
  }
};

exports.clock = async (input) => {
  const started = Date.now();
  while (true) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch (error) {
      if (Date.now() - started > 60_000) throw error;
      await wait(1000);
    }
  }
};

exports.listOfDelays = async (input) => {
  for (const ms of DELAYS) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: sound
    } catch {
      await wait(ms);
    }
  }
};

exports.shrinkingHistory = async (messages) => {
  while (messages.length > 2) {
    try {
      return await openai.chat.completions.create({ model: "gpt-4o", messages }); // expect: info
    } catch {
      messages.shift();
    }
  }
};
