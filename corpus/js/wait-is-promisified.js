import { promisify } from "node:util";
import OpenAI from "openai";

const openai = new OpenAI();

const hold = promisify(setTimeout);

export async function ask(input) {
  for (let n = 0; n < 4; n++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: sound
    } catch (error) {
      await hold(250 * 2 ** n);
    }
  }
}
