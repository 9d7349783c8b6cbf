import { watchingWait } from "./compiling";
import { ApiError } from "./http";

/** Calls that stream their progress, and stop when they are dropped. */

export interface Search<Result> {
  run(signal: AbortSignal, onProgress: (share: number) => void): Promise<Result>;
}

type Update<Result> = {
  progress: number;
  result: Result | null;
  ask_again?: boolean;
  failure?: string | null;
};
type Options = { parseAs: "stream"; signal: AbortSignal; headers: Record<string, string> };
type ByteStream = ReadableStream<Uint8Array<ArrayBuffer>> | null;

export function search<Result>(send: (how: Options) => Promise<ByteStream>): Search<Result> {
  const run: Search<Result>["run"] = (signal, onProgress) =>
    watchingWait(async (headers) => {
      const stream = await send({ parseAs: "stream", signal, headers });
      for await (const line of linesOf(stream)) {
        const update: Update<Result> = JSON.parse(line);
        if (update.result !== null) return update.result;
        if (update.ask_again) return run(signal, onProgress);
        if (update.failure) throw new ApiError(update.failure, false);
        onProgress(update.progress);
      }
      throw new ApiError("The server stopped before it had finished.", true);
    });
  return { run };
}

/** A broken connection only ends it early. */
async function* linesOf(stream: ByteStream): AsyncGenerator<string> {
  const reader = stream?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) return;
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
