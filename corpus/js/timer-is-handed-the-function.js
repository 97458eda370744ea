import OpenAI from "openai";

const openai = new OpenAI();

export function ask(input) {
  const go = () =>
    openai.responses.create({ model: "gpt-4o", input }).catch(() => { // expect: warning
      setTimeout(go, 1000);
    });
  go();
}
