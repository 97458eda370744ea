// usage: node --experimental-vm-modules run_javascript.mjs <FOLDERS
// Runs the program in each folder as run_python.py does, and prints a line of JSON for each.
import fs from "fs";
import path from "path";
import vm from "vm";

const here = path.dirname(process.argv[1]);
const rules = JSON.parse(fs.readFileSync(path.join(here, "weather.json"), "utf8"));

// The provider, the clock and the person of one run. The provider answers as `weather` says.
class World {
  constructor(weather) {
    this.weather = weather;
    this.now = this.lastReply = 1e6;
    this.sent = this.questions = this.draws = 0;
    this.requests = [];
    this.repeats = {};
    this.timers = [];
    this.mistake = null;
    this.stopped = this.exited = false;
  }

  setTimeout(action, delay = 0) {
    this.timers.push({ action, due: this.now + Math.min(Math.max(delay, 0), 1e9) });
  }

  async request(body, isPaid = true) {
    const subject = `${JSON.stringify(body).match(/item-\d+|gpt-[\w.]+/g)} ${this.questions}`;
    this.repeats[subject] = (this.repeats[subject] || 0) + 1;
    this.stopped = this.repeats[subject] > rules.mostRepeats;
    if (this.stopped || this.exited) return new Promise(() => {});
    if (isPaid) this.requests.push([subject, (this.now - this.lastReply) / 1000]);
    const outcome = this.weather[this.sent++ % this.weather.length];
    this.lastReply = this.now += 1000;
    return outcome;
  }

  // Lets the program run until it has nothing left to wait for.
  async settle() {
    for (;;) {
      await new Promise(setImmediate);
      if (this.stopped || this.exited || this.timers.length === 0) return;
      const timer = this.timers.sort((a, b) => a.due - b.due).shift();
      this.now = Math.max(this.now, timer.due);
      timer.action();
    }
  }
}

let world;

class APIError extends Error {
  constructor(status) {
    super(`${status} status code`);
    this.status = status;
  }
}

class RateLimitError extends APIError {}

class Client {
  constructor({ baseURL = "" } = {}) {
    const create = async (body) => {
      const outcome = await world.request(body, !baseURL.includes("localhost"));
      if (outcome === 429) throw new RateLimitError(outcome);
      if (typeof outcome === "number") throw new APIError(outcome);
      const text = rules.texts[outcome];
      const content = typeof body === "string" ? text : [{ text }];
      return { choices: [{ message: { content: text } }], output_text: text, content };
    };
    this.responses = this.messages = { create };
    this.chat = { completions: { create } };
    this.invoke = create;
  }
}

Object.assign(Client, { APIError, RateLimitError });

function timeoutSignal(span) {
  const end = world.now + span;
  return {
    get aborted() {
      return world.now > end;
    },
    throwIfAborted() {
      if (this.aborted) throw new Error("timed out");
    },
  };
}

async function fakeFetch(url, { body }) {
  const outcome = await world.request(body);
  const status = typeof outcome === "number" ? outcome : 200;
  const headers = new Map([["retry-after", String(world.sent)]]);
  return { status, ok: status === 200, headers, json: async () => ({}) };
}

function exit() {
  world.exited = true;
  throw new Error("exit");
}

async function question() {
  return ++world.questions < 4 ? `item-${world.questions}` : "quit";
}

const packages = {
  openai: { default: Client },
  "@anthropic-ai/sdk": { default: Client },
  "@langchain/openai": { ChatOpenAI: Client },
  "node:readline/promises": { default: { createInterface: () => ({ question }) } },
};

const context = vm.createContext({
  console: { log() {} },
  Date: { now: () => world.now },
  performance: { now: () => world.now },
  process: { env: {}, exit },
  setTimeout: (action, delay) => world.setTimeout(action, delay),
  fetch: fakeFetch,
  AbortSignal: { timeout: timeoutSignal },
  AbortController,
});
vm.runInContext("Math", context).random = () => ++world.draws / (world.draws + 5);

function load(folder, name) {
  const fake = packages[name];
  if (!fake) {
    return new vm.SourceTextModule(fs.readFileSync(path.join(folder, name), "utf8"), { context });
  }
  const fill = () => Object.entries(fake).forEach(([key, value]) => module.setExport(key, value));
  const module = new vm.SyntheticModule(Object.keys(fake), fill, { context });
  return module;
}

async function runOnce(folder, weather) {
  world = new World(weather);
  const start = async () => {
    const app = load(folder, "app.js");
    await app.link((name) => load(folder, name));
    await app.evaluate();
    await app.namespace.main("item-0");
  };
  start();
  await world.settle();
  return { requests: world.requests, stopped: world.stopped, mistake: world.mistake };
}

// A program that gives up throws a plain error. Any other is the grammar's mistake.
process.on("unhandledRejection", (error) => {
  if (error.name !== "Error") world.mistake = String(error);
});

async function main() {
  for (const folder of fs.readFileSync(0, "utf8").split("\n").filter(Boolean)) {
    const runs = {};
    for (const [name, weather] of Object.entries(rules.weathers)) {
      runs[name] = await runOnce(folder, weather);
    }
    await new Promise((written) => process.stdout.write(`${JSON.stringify(runs)}\n`, written));
  }
}

main().catch((error) => {
  console.error(error);
  process.exit(2);
});
