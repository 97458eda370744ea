import OpenAI from "openai";

const client = new OpenAI();

async function nightlyDigest() {
  await client.responses.create({ model: "gpt-4o", input: "digest" });
}

async function boot(server) {
  await server.listen(8080);
  void nightlyDigest();
}

export async function bootWhenPortIsFree(server) {
  for (let attempt = 0; attempt < 5; attempt++) {
    try {
      return await boot(server);
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
}
