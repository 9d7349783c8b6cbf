import { useEffect, useState } from "react";
import { ApiError, compile } from "../api/client";
import type { Compiled } from "../api/types";

const TYPING_PAUSE_MS = 200;
const RETRY_MS = 3000;

/** What the server said of one text. */
export type Verdict =
  | { readonly text: string; readonly compiled: Compiled; readonly failure?: undefined }
  | { readonly text: string; readonly compiled?: undefined; readonly failure: ApiError };

/** The latest verdict, which is on an earlier text while a check is under way. */
export function useCompiler(text: string): Verdict | null {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  useEffect(() => {
    const request = new AbortController();
    let timer = setTimeout(check, TYPING_PAUSE_MS);

    async function check() {
      try {
        const compiled = await compile(text, request.signal);
        if (!request.signal.aborted) setVerdict({ text, compiled });
      } catch (failure) {
        if (!(failure instanceof ApiError)) throw failure;
        if (request.signal.aborted) return;
        setVerdict({ text, failure });
        if (failure.away) timer = setTimeout(check, RETRY_MS);
      }
    }

    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [text]);
  return verdict;
}
