import { writeFile } from "node:fs/promises";

export async function complete(id: string) {
  await writeFile(`${id}.done`, "");
}
