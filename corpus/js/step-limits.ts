import OpenAI from "openai";

const client = new OpenAI();

export async function untilItStops(messages: Message[]) {
  while (true) {
    const reply = await client.chat.completions.create({ model: "m", messages }); // expect: agent
    const calls = reply.choices[0].message.tool_calls;
    if (!calls) return reply;
    messages.push(...(await runTools(calls)));
  }
}

export async function counted(messages: Message[]) {
  for (let turn = 0; turn < 12; turn++) {
    const reply = await client.chat.completions.create({ model: "m", messages });
    const calls = reply.choices[0].message.tool_calls;
    if (!calls) return reply;
    messages.push(...(await runTools(calls)));
  }
}
