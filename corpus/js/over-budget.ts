import OpenAI from "openai";

const client = new OpenAI();

export async function oneTooMany(messages: Message[]) {
  for (let attempt = 0; attempt < 7; attempt++) {
    try {
      return await client.chat.completions.create({ model: "m", messages }); // expect: sound expect: budget "= 21 requests"
    } catch {
      await sleep(2 ** attempt * 1000);
    }
  }
}

export async function justWithin(messages: Message[]) {
  for (let attempt = 0; attempt < 6; attempt++) {
    try {
      return await client.chat.completions.create({ model: "m", messages }); // expect: sound
    } catch {
      await sleep(2 ** attempt * 1000);
    }
  }
}
