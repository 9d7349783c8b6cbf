import { ApiError } from "./http";
import { type ByteStream, linesOf } from "./lines";
import { fetchInTurn } from "./waiting";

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
type Options = { parseAs: "stream"; signal: AbortSignal; fetch: typeof fetchInTurn };

export function search<Result>(send: (how: Options) => Promise<ByteStream>): Search<Result> {
  const run: Search<Result>["run"] = async (signal, onProgress) => {
    const stream = await send({ parseAs: "stream", signal, fetch: fetchInTurn });
    for await (const line of linesOf(stream)) {
      const update: Update<Result> = JSON.parse(line);
      if (update.result !== null) return update.result;
      if (update.ask_again) return run(signal, onProgress);
      if (update.failure) throw new ApiError(update.failure, false);
      onProgress(update.progress);
    }
    throw new ApiError("The server stopped before it had finished.", true);
  };
  return { run };
}
