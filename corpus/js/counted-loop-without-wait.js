const { GoogleGenerativeAI } = require("@google/generative-ai");

const gemini = new GoogleGenerativeAI(process.env.GEMINI_API_KEY).getGenerativeModel({ model: "gemini-2.5-flash" });
const TRIES = 3;

async function buildCards(lesson) {
  let failure;
  for (let n = 0; n < TRIES; n++) {
    try {
      const out = await gemini.generateContent(`Write flashcards as JSON for: ${lesson}`); // expect: info "up to 3 attempts"
      return JSON.parse(out.response.text());
    } catch (e) {
      failure = e;
      console.error("card generation failed", e.message);
    }
  }
  throw failure;
}

module.exports = { buildCards };
