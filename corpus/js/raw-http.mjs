import { setTimeout as sleep } from "node:timers/promises";
import axios from "axios";

const BASE = "https://openrouter.ai/api/v1";
const CLAUDE = "https://api.anthropic.com/v1/messages";

export async function whileLimited(body) {
  let response;
  do {
    response = await fetch(`${BASE}/chat/completions`, { method: "POST", body }); // expect: warning "no cap and no backoff"
  } while (response.status === 429);
  return response.json();
}

export async function followsTheHint(body) {
  const response = await fetch(CLAUDE, { method: "POST", body }); // expect: warning "with no cap ("
  if (response.status === 429) {
    await sleep(Number(response.headers.get("retry-after")) * 1000);
    return followsTheHint(body);
  }
  return response.json();
}

export async function withAxios(body) {
  for (let n = 0; n < 3; n++) {
    try {
      return (await axios.post(CLAUDE, body)).data; // expect: info "up to 3 attempts"
    } catch {
      await sleep(1000);
    }
  }
}

async function fetchAgain(url, init, times = 4) {
  for (let n = 0; n < times; n++) {
    const response = await fetch(url, init);
    if (response.ok) return response;
  }
  throw new Error(`${url} kept failing`);
}

export function throughAHelper(body) {
  return fetchAgain(CLAUDE, { method: "POST", body }); // expect: info "up to 4 attempts"
}

export function helperOnAnotherHost(body) {
  return fetchAgain("https://search.example.com/query", { method: "POST", body });
}

export async function listModels() {
  while (true) {
    const response = await fetch(`${BASE}/models`);
    if (response.ok) return response.json();
  }
}

export async function readEvents(body, show) {
  const reader = (await fetch(CLAUDE, { method: "POST", body })).body.getReader();
  while (true) {
    const { done, value } = await reader.read();
    if (done) break;
    try {
      show(JSON.parse(value));
    } catch {
      continue;
    }
  }
}
