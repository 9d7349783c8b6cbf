import { useEffect, useState } from "react";

/** The answer to the present question, its failure, or null meanwhile. `ask` must be memoised. */
export function useAnswer<Answer>(
  ask: ((signal: AbortSignal) => Promise<Answer>) | null,
): Answer | Error | null {
  const [latest, setLatest] = useState<{ to: unknown; is: Answer | Error } | null>(null);
  useEffect(() => {
    const asking = new AbortController();
    void ask?.(asking.signal)
      .catch((error: Error) => error)
      .then((is) => asking.signal.aborted || setLatest({ to: ask, is }));
    return () => asking.abort();
  }, [ask]);
  return latest && latest.to === ask ? latest.is : null;
}
