import { useEffect, useState } from "react";

/** The answer to the present question, its failure, or null meanwhile. `ask` must be memoised. */
export function useAnswer<Answer>(
  ask: ((signal: AbortSignal) => Promise<Answer>) | null,
): Answer | Error | null {
  const [latest, setLatest] = useState<{ ask: unknown; answer: Answer | Error } | null>(null);
  useEffect(() => {
    const asking = new AbortController();
    void ask?.(asking.signal)
      .catch((error: Error) => error)
      .then((answer) => {
        if (!asking.signal.aborted) setLatest({ ask, answer });
      });
    return () => {
      asking.abort();
      // Or a second try would show the first one's failure while it waits.
      setLatest((known) => (known?.answer instanceof Error ? null : known));
    };
  }, [ask]);
  return latest && latest.ask === ask ? latest.answer : null;
}
