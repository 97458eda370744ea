import OpenAI from "openai";
const client = new OpenAI();
const WAIT = 1 << 10;
export async function f(p) {
  for (let i = 0; i < 3; i++) {
    try { return await client.responses.create({input: p}); } // expect: info
    catch (e) { await new Promise(r => setTimeout(r, WAIT)); }
  }
}
