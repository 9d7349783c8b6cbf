import { useEffect, useEffectEvent } from "react";
import { UNREACHABLE } from "../../api/http";

const RETRY_MS = 3000;

/** While a message says that the server cannot be reached, calls `onReturn` once that is untrue. */
export function useServerReturn(message: string | undefined, onReturn: () => void): void {
  const isAway = message?.includes(UNREACHABLE);
  const returned = useEffectEvent(onReturn);
  useEffect(() => {
    if (!isAway) return;
    const asking = new AbortController();
    const timer = setInterval(async () => {
      const answer = await fetch("/healthz", { signal: asking.signal }).catch(() => null);
      if (answer?.ok) returned();
    }, RETRY_MS);
    return () => {
      clearInterval(timer);
      asking.abort();
    };
  }, [isAway]);
}
