import { useCallback } from "react";
import { solve } from "../../api/client";
import type { Fortress } from "../../api/types";
import { actionOf } from "../../model/vocabulary";
import { useAnswer } from "../../ui/hooks/useAnswer";

/** Whether a game can be won. It informs, and never holds publishing back. */
export function SolverVerdict({ fortress }: { fortress: Fortress }) {
  const isGame = fortress.entities.some(({ nodes }) => nodes.some((node) => actionOf(node).plays));
  const ask = useCallback((signal: AbortSignal) => solve(fortress, null, signal), [fortress]);
  const answer = useAnswer(isGame ? ask : null);
  if (!isGame) return null;
  return (
    <p role="status" className="notice small">
      {answer instanceof Error && "The solver did not answer. "}
      {answer?.message ?? "The solver is looking for a way to win…"}
    </p>
  );
}
