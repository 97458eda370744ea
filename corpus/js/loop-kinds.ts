import Anthropic from "@anthropic-ai/sdk";

type Request = Anthropic.MessageCreateParamsNonStreaming;

const claude = new Anthropic();
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export async function emptyFor(request: Request) {
  for (;;) {
    try {
      return await claude.messages.create(request); // expect: warning "no cap and no backoff"
    } catch {
      await sleep(1000);
    }
  }
}

export async function counterWithoutATest(request: Request) {
  for (let n = 0; ; n++) {
    try {
      return await claude.messages.create(request); // expect: warning "with no cap ("
    } catch {
      await sleep(250 * 2 ** n);
    }
  }
}

export async function counted(request: Request) {
  for (let n = 1; n <= 3; n++) {
    try {
      return await claude.messages.create(request); // expect: info "up to 3 attempts"
    } catch (error) {
      if (n === 3) throw error;
    }
  }
}

export async function doWhile(request: Request) {
  let reply;
  do {
    try {
      reply = await claude.messages.create(request); // expect: warning "no cap and no backoff"
    } catch (error) {
      console.error(error);
    }
  } while (!reply);
  return reply;
}

export async function catchMethod(request: Request) {
  while (true) {
    const reply = await claude.messages.create(request).catch(() => null); // expect: warning "no cap and no backoff"
    if (reply) return reply;
  }
}

export async function labelled(requests: Request[]) {
  next: for (const request of requests) {
    while (true) {
      try {
        console.log(await claude.messages.create(request)); // expect: warning "no cap and no backoff"
        continue next;
      } catch {
        await sleep(500);
      }
    }
  }
}

export async function handlerLeaves(request: Request) {
  while (true) {
    try {
      return await claude.messages.create(request);
    } catch {
      break;
    }
  }
}
