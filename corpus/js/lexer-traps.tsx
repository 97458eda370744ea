import OpenAI from "openai";
import { useState } from "react";

const openai = new OpenAI();
const first = <T,>(items: Array<Array<T>>): T => items[0][0];

export function Help({ topics }: { topics: string[][] }) {
  return (
    <p title="it's {not} code">
      Don't worry (really: see https://example.com/help {topics.length < 2 ? <b>it's "one</b> : <>more</>}
      while (true) try again
    </p>
  );
}

export function Suggest({ topics }: { topics: string[][] }) {
  const [text, setText] = useState<string | null>(null);

  const load = async (): Promise<void> => {
    while (true) {
      try {
        const reply = await openai.responses.create({ model: "gpt-4o", input: first<string>(topics)! }); // expect: warning "no cap and no backoff"
        return setText(reply.output_text as string);
      } catch (error: unknown) {
        console.error(error);
      }
    }
  };

  const once = async () => {
    try {
      await openai.responses.create({ model: "gpt-4o", input: "Say hello" });
    } catch {
      setText("That didn't work");
    }
  };

  return <button onClick={load} onDoubleClick={once}>{text ?? "What's next?"}</button>;
}
