import { useEffect, useState } from "react";
import { compile } from "../../api/client";
import { ApiError } from "../../api/http";
import type { Compiled, Fortress } from "../../api/types";

const TYPING_PAUSE_MS = 150;
const RETRY_MS = 3000;

/** What the server said of one text or fortress. */
export type CheckResult<Source> = { readonly source: Source } & (
  | { readonly compiled: Compiled; readonly failure?: undefined }
  | { readonly compiled?: undefined; readonly failure: ApiError }
);

export async function checkOnServer<Source extends string | Fortress>(
  source: Source,
  signal?: AbortSignal,
): Promise<CheckResult<Source>> {
  try {
    return { source, compiled: await compile(source, signal) };
  } catch (failure) {
    if (!(failure instanceof ApiError)) throw failure;
    return { source, failure };
  }
}

/** The fortress in a verdict, if it can run. */
export function runnableIn(result: CheckResult<string> | null): Fortress | null {
  const fortress = result?.compiled?.fortress;
  return fortress?.map.length ? fortress : null;
}

/** The latest verdict, which is on an earlier source while a check is under way. */
export function useCompiled<Source extends string | Fortress>(
  source: Source | null,
): CheckResult<Source> | null {
  const [result, setResult] = useState<CheckResult<Source> | null>(null);
  useEffect(() => {
    if (source === null) return;
    const request = new AbortController();
    const check = async () => {
      const fresh = await checkOnServer(source, request.signal);
      if (request.signal.aborted) return;
      setResult(fresh);
      if (fresh.failure?.away) timer = setTimeout(check, RETRY_MS);
    };
    let timer = setTimeout(check, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [source]);
  return result;
}
