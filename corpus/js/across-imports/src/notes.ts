import { complete as draft, vectorOf } from "@ai";
import { complete } from "@store/tasks";

import * as ai from "./ai";

export async function throughAnAlias(text: string) {
  while (true) {
    try {
      return await draft(text); // expect: warning "no cap and no backoff"
    } catch {}
  }
}

export async function throughADefaultExport(text: string) {
  for (let n = 0; n < 2; n++) {
    try {
      return await vectorOf(text); // expect: info "up to 2 attempts"
    } catch {}
  }
}

export async function throughANamespace(text: string) {
  while (true) {
    try {
      return await ai.complete(text); // expect: warning "no cap and no backoff"
    } catch {}
  }
}

export async function sameNameElsewhere(id: string) {
  while (true) {
    try {
      return await complete(id);
    } catch {}
  }
}
