import OpenAI from "openai";
import Session from "./session";

export default class Hosted extends Session {
  async sendMessage(input: string) {
    return (await new OpenAI().responses.create({ model: "gpt-4o", input })).output_text;
  }
}
