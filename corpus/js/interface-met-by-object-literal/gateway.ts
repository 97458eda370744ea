import OpenAI from "openai";

export interface Gateway {
  complete(input: string): Promise<string>;
}

export function openGateway() {
  const openai = new OpenAI();
  const gateway: Gateway = {
    async complete(input) {
      return (await openai.responses.create({ model: "gpt-4o", input })).output_text;
    },
  };
  return gateway;
}
