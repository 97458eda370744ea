import { plain, sturdy } from "./clients";

export const ask = (input: string) => sturdy.responses.create({ input }); // expect: info "no backoff"
export const askOnce = (input: string) => plain.responses.create({ input });
