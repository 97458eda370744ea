import OpenAI from "openai";
const client = new OpenAI();
export async function f(p, parts) {
  for (let i = 0; i < 3; i++) {
    try { return await client.responses.create({input: p}); } // expect: info
    catch (e) { for (let i = 0; i < 2; i++) console.log(e); }
  }
}
