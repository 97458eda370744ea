import OpenAI from "openai";

const openai = new OpenAI();

function upTo(most) {
  let n = 0;
  const step = () => {
    n++;
  };
  return { step, over: () => n >= most };
}

export async function ask(input) {
  const purse = upTo(4);
  while (!purse.over()) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch {
      purse.step();
    }
  }
}
