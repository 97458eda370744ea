const { GoogleGenerativeAI } = require("@google/generative-ai");

const gemini = new GoogleGenerativeAI(process.env.GEMINI_API_KEY).getGenerativeModel({ model: "gemini-2.5-flash" });
const TRIES = 3;

async function buildCards(lesson) {
  let failure;
  for (let n = 0; n < TRIES; n++) {
    try {
      const out = await gemini.generateContent(`Write flashcards as JSON for: ${lesson}`); // expect: sound
      return JSON.parse(out.response.text());
    } catch (e) {
      if (!(e.status === 429 || e.status >= 500)) throw e;
      failure = e;
      await new Promise((done) => setTimeout(done, 600 * 2 ** n + Math.random() * 200));
    }
  }
  throw failure;
}

module.exports = { buildCards };
