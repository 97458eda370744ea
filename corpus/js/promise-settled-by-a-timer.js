import OpenAI from "openai";

const openai = new OpenAI();

export function ask(input) {
  return new Promise((resolve, reject) => {
    const go = (n) =>
      openai.responses // expect: sound
        .create({ model: "gpt-4o", input })
        .then(resolve)
        .catch((error) => (n < 4 ? setTimeout(() => go(n + 1), 250 * 2 ** n) : reject(error)));
    go(0);
  });
}
