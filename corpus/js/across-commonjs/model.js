const { OpenAI } = require("openai");

function createAsker(model) {
  const openai = new OpenAI();
  return (input) => openai.responses.create({ model, input });
}

module.exports = { createAsker };
