import OpenAI from "openai";

const openai = new OpenAI();

export function ask(input) {
  return openai.responses.create({ model: "gpt-4o", input }).then( // expect: warning
    (reply) => reply,
    () => ask(input),
  );
}
