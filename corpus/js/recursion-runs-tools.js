import OpenAI from "openai";

const openai = new OpenAI();

export async function converse(messages) {
  const reply = await openai.chat.completions.create({ messages, tools });
  const said = reply.choices[0].message;
  if (said.content) return said.content;
  return converse([...messages, said, ...said.tool_calls.map(perform)]);
}

export async function insist(messages) {
  const reply = await openai.chat.completions.create({ messages }); // expect: warning
  const said = reply.choices[0].message;
  if (said.content) return said.content;
  return insist(messages);
}
