import { type ReactNode, useCallback, useState } from "react";
import { ApiError } from "../../../api/http";
import type { Search } from "../../../api/streams";
import { Button } from "../../../ui/controls/Button";
import { useAnswer } from "../../../ui/hooks/useAnswer";
import { useWaiting } from "../../../ui/hooks/useWaiting";

interface SearchingProps<Result> {
  /** A new one drops the last. */
  search: Search<Result>;
  /** What it is doing meanwhile. */
  label: string;
  children: (result: Result) => ReactNode;
}

/** A search's progress, and then its result or why it has none. */
export function Searching<Result>({ search, label, children }: SearchingProps<Result>) {
  const [progress, setProgress] = useState<number>();
  const [tries, setTries] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another try asks again
  const ask = useCallback(
    (signal: AbortSignal) => {
      setProgress(undefined);
      return search.run(signal, setProgress);
    },
    [search, tries],
  );
  const answer = useAnswer(ask);
  const waiting = useWaiting();
  if (answer === null) {
    return (
      <label className="searching muted">
        {label}
        <progress value={progress || undefined} />
        <span role="status" className="small">
          {waiting}
        </span>
      </label>
    );
  }
  if (!(answer instanceof Error)) return children(answer);
  return (
    <div className="searching" role="alert">
      <p data-severity="error">{answer.message}</p>
      {answer instanceof ApiError && answer.away && (
        <Button onClick={() => setTries(tries + 1)}>Try again</Button>
      )}
    </div>
  );
}
