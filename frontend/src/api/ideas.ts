/** The design partner's calls. All but one stream their progress, and stop when they are dropped. */
import { ApiError, answerOf, client } from "./client";
import type {
  Bout,
  Fortress,
  Lesson,
  PlayedRun,
  SpriteSuggestion,
  Suggestion,
  Variation,
} from "./types";

export interface Search<Result> {
  run(signal: AbortSignal, onProgress: (share: number) => void): Promise<Result>;
}

type Options = { parseAs: "stream"; signal: AbortSignal };
type Stream = ReadableStream<Uint8Array<ArrayBuffer>> | null;

export const surprise = (busy: number, many: number): Search<Fortress[]> =>
  search((how) =>
    answerOf(client.POST("/api/v1/ideas/surprises", { ...how, body: { busy, many } })),
  );

export function breed(fortress: Fortress, locked: string[], lockMap: boolean): Search<Variation[]> {
  const body = { fortress, locked, lock_map: lockMap };
  return search((how) => answerOf(client.POST("/api/v1/ideas/variations", { ...how, body })));
}

export const suggestEntities = (fortress: Fortress): Search<Suggestion[]> =>
  search((how) => answerOf(client.POST("/api/v1/ideas/entities", { ...how, body: { fortress } })));

export function teach(fortress: Fortress, glyph: string, replays: PlayedRun[]): Search<Lesson> {
  // With a fixed seed, since the same play should teach the same.
  const body = { fortress, glyph, replays, seed: "0" };
  return search((how) => answerOf(client.POST("/api/v1/ideas/lessons", { ...how, body })));
}

export function spar(fortress: Fortress, glyph: string, quarry: string | null): Search<Bout> {
  const body = { fortress, glyph, quarry };
  return search((how) => answerOf(client.POST("/api/v1/ideas/bouts", { ...how, body })));
}

export function suggestSprites(name: string, colour: string): Search<SpriteSuggestion[]> {
  const params = { query: { name, colour } };
  return { run: (signal) => answerOf(client.GET("/api/v1/ideas/sprites", { params, signal })) };
}

function search<Result>(send: (how: Options) => Promise<Stream>): Search<Result> {
  return {
    async run(signal, onProgress) {
      const stream = await send({ parseAs: "stream", signal });
      for await (const line of linesOf(stream)) {
        const { progress, result }: { progress: number; result: Result | null } = JSON.parse(line);
        if (result !== null) return result;
        onProgress(progress);
      }
      throw new ApiError("The server stopped before it had finished.", true);
    },
  };
}

/** A broken connection only ends it early. */
async function* linesOf(stream: Stream): AsyncGenerator<string> {
  const reader = stream?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) return;
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
