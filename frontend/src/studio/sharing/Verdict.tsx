import { useEffect, useState } from "react";
import { solve } from "../../api/client";
import type { Fortress } from "../../api/types";
import { actionOf } from "../../model/vocabulary";

/** Whether a game can be won. It informs, and never holds publishing back. */
export function Verdict({ fortress }: { fortress: Fortress }) {
  const [verdict, setVerdict] = useState<{ on: Fortress; message: string } | null>(null);
  const isGame = fortress.entities.some(({ nodes }) => nodes.some((node) => actionOf(node).plays));
  useEffect(() => {
    if (!isGame) return;
    const asking = new AbortController();
    void solve(fortress, null, "", asking.signal)
      .catch((error: Error) => ({ message: `The solver did not answer. ${error.message}` }))
      .then(({ message }) => asking.signal.aborted || setVerdict({ on: fortress, message }));
    return () => asking.abort();
  }, [fortress, isGame]);
  if (!isGame) return null;
  return (
    <p role="status" className="notice small">
      {verdict?.on === fortress ? verdict.message : "The solver is looking for a way to win…"}
    </p>
  );
}
