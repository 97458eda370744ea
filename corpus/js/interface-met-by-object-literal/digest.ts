import type { Gateway } from "./gateway.js";

export async function digest(gateway: Gateway, notes: string) {
  for (let attempt = 1; attempt <= 2; attempt++) {
    const text = await gateway.complete(notes); // expect: info
    try {
      return JSON.parse(text);
    } catch (error) {
      console.warn(error);
    }
  }
}
