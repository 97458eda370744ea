import type { ModelMessage } from "ai";
import { Effect, Stream } from "effect";
import { openStream } from "./model";
import { patience } from "./patience";

export function takeTurn(messages: ModelMessage[], show: (part: unknown) => Effect.Effect<void>) {
  return Effect.gen(function* () { // expect: sound
    yield* Stream.runForEach(openStream(messages), (part) =>
      part.type === "error" ? Effect.fail(part.error) : show(part),
    );
  }).pipe(Effect.retry(patience((round) => show({ waiting: round }))));
}
