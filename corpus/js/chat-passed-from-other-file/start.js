import { GoogleGenAI } from "@google/genai";
import { reply } from "./reply.js";

const ai = new GoogleGenAI({});

export function start(message) {
  const chat = ai.chats.create({ model: "gemini-2.5-flash" });
  return reply({ chat, message });
}
