import OpenAI from "openai";

const openai = new OpenAI();

function ask(input, end = null) {
  const go = async () => {
    const reply = await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    if (reply.output_text) return reply;
    if (end !== null && Date.now() > end) throw new Error("no answer");
    return go();
  };
  return go();
}

export const title = (input) => ask(input, Date.now() + 60_000);
