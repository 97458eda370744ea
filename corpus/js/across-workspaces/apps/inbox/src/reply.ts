import { readFile } from "node:fs/promises";

import { draftReply } from "@acme/gateway";
import { again } from "@acme/gateway/again";

export function reply(mail: string) {
  return again(() => draftReply(mail)); // expect: warning "no cap and no backoff"
}

export function signature() {
  return again(() => readFile("signature.txt"));
}
