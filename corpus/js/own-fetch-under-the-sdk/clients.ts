import OpenAI from "openai";
import { fetchWithin } from "./transport";

export const sturdy = new OpenAI({ maxRetries: 0, fetch: fetchWithin(4) });
export const plain = new OpenAI({ maxRetries: 0 });
