import OpenAI from "openai";

const openai = new OpenAI();

export async function ask(input) {
  const purse = {
    coins: 3,
    pay() {
      return --this.coins > 0;
    },
  };
  for (;;) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch (error) {
      if (!purse.pay()) throw error;
    }
  }
}
