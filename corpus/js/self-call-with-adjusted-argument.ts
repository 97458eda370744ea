import OpenAI from "openai";

const client = new OpenAI();

export function ask(input: string) {
  let failures = 0;
  async function send(modelOptions: { model: string }) {
    try {
      return await client.responses.create({ input, ...modelOptions }); // expect: info
    } catch (error) {
      if (failures >= 3) throw error;
      failures++;
      const adjustedModelOptions = tweak(modelOptions);
      return send(adjustedModelOptions);
    }
  }
  return send({ model: "gpt-4o" });
}
