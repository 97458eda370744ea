import { useRef } from "react";
import OpenAI from "openai";

const openai = new OpenAI();

export function useAsk() {
  const faults = useRef(0);
  const ask = async (input: string): Promise<unknown> => {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch (error) {
      if (faults.current++ >= 3) throw error;
      return ask(input);
    }
  };
  return ask;
}
