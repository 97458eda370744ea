import readline from "node:readline/promises";
import Anthropic from "@anthropic-ai/sdk";

const claude = new Anthropic();
const base = { model: "claude-sonnet-4-5", max_tokens: 500 };
const user = (content) => [{ role: "user", content }];

export async function batch(files) {
  for (let i = 0; i < files.length; i++) {
    try {
      files[i].summary = await claude.messages.create({ ...base, messages: user(files[i].text) });
    } catch (error) {
      console.error(error);
    }
  }
}

export async function drain(queue) {
  while (queue.length > 0) {
    const job = queue.shift();
    try {
      job.resolve(await claude.messages.create({ ...base, messages: job.messages }));
    } catch (error) {
      job.reject(error);
    }
  }
}

export async function chat() {
  const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });
  while (true) {
    const line = await terminal.question("> ");
    try {
      console.log(await claude.messages.create({ ...base, messages: user(line) }));
    } catch (error) {
      console.error(error);
    }
  }
}

export async function agent(messages, runTools) {
  for (let turn = 0; turn < 20; turn++) {
    const reply = await claude.messages.create({ ...base, messages });
    if (reply.stop_reason !== "tool_use") return reply;
    messages.push({ role: "assistant", content: reply.content });
    messages.push({ role: "user", content: await runTools(reply.content) });
  }
}

export async function recursiveAgent(messages, runTools) {
  const reply = await claude.messages.create({ ...base, messages });
  if (reply.stop_reason === "tool_use") {
    const results = await runTools(reply.content);
    return recursiveAgent([...messages, reply, ...results], runTools);
  }
  return reply;
}

export async function* stream(messages) {
  for await (const event of await claude.messages.create({ ...base, messages, stream: true })) {
    try {
      yield event.delta.text;
    } catch {
      continue;
    }
  }
}

export async function poll(requests) {
  const { id } = await claude.messages.batches.create({ requests });
  while (true) {
    const job = await claude.messages.batches.retrieve(id);
    if (job.processing_status === "ended") return job;
    await new Promise((resolve) => setTimeout(resolve, 60_000));
  }
}

export async function fallback(messages, models) {
  for (let i = 0; i < models.length; i++) {
    try {
      return await claude.messages.create({ ...base, model: models[i], messages });
    } catch {
      console.warn(`${models[i]} failed`);
    }
  }
}

export async function fallbackThatAlsoRetries(messages, models) {
  for (const model of models) {
    for (let n = 0; n < 2; n++) {
      try {
        return await claude.messages.create({ ...base, model, messages }); // expect: info "up to 2 attempts"
      } catch {
        console.warn(`${model} failed`);
      }
    }
  }
}
