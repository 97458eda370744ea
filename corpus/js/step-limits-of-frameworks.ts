import Anthropic from "@anthropic-ai/sdk";
import { run } from "@openai/agents";
import { generateText, hasToolCall, isLoopFinished, stepCountIs } from "ai";

export async function vercel(model, prompt: string) {
  await generateText({ model, prompt, stopWhen: isLoopFinished() }); // expect: agent
  await generateText({ model, prompt, stopWhen: [hasToolCall("done")] }); // expect: agent
  await generateText({ model, prompt, stopWhen: stepCountIs(Infinity) }); // expect: agent
  await generateText({ model, prompt, stopWhen: [hasToolCall("done"), stepCountIs(25)] });
  await generateText({ model, prompt });
}

export async function anthropic(tools, messages, params) {
  const client = new Anthropic();
  await client.beta.messages.toolRunner({ tools, messages }); // expect: agent
  await client.beta.messages.toolRunner({ tools, messages, max_iterations: 25 });
  await client.beta.messages.toolRunner(params);
}

export async function agents(agent, text: string) {
  await run(agent, text, { maxTurns: null }); // expect: agent
  await run(agent, text);
}
