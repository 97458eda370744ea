import { client } from "./client.js";

export async function complete(input: string) {
  return (await client.responses.create({ model: "gpt-4o", input })).output_text;
}
