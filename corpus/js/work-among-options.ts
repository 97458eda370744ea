import OpenAI from "openai";

const client = new OpenAI({ maxRetries: 0 });

async function withRetry({ send, report, tries = 3 }) {
  for (let attempt = 0; attempt < tries; attempt++) {
    try {
      return await send();
    } catch (error) {
      if (attempt === tries - 1) throw error;
    }
  }
  await report();
}

export function draft(topic: string) {
  return withRetry({ // expect: info "up to 3 attempts"
    send: () => client.responses.create({ input: topic }),
    report: () => console.warn("no draft"),
  });
}

export function upload(file: Blob) {
  return withRetry({
    send: () => fetch("/files", { method: "POST", body: file }),
    report: () => client.responses.create({ input: "Word an apology." }),
  });
}
