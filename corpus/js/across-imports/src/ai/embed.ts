import { client } from "./client";

export default async function (input: string) {
  return client.embeddings.create({ model: "text-embedding-3-small", input });
}
