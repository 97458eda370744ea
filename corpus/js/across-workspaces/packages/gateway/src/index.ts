import OpenAI from "openai";

const openai = new OpenAI();

export const draftReply = (input: string) => openai.responses.create({ model: "gpt-4o", input });
