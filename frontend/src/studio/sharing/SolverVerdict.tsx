import { useCallback } from "react";
import { solve } from "../../api/client";
import type { Fortress } from "../../api/types";
import { isPlayable } from "../../model/machine";
import { useAnswer } from "../../ui/hooks/useAnswer";
import { useCompiling } from "../../ui/hooks/useCompiling";

/** Whether a game can be won. It informs, and never holds publishing back. */
export function SolverVerdict({ fortress }: { fortress: Fortress }) {
  const isGame = fortress.entities.some(isPlayable);
  const ask = useCallback((signal: AbortSignal) => solve(fortress, null, signal), [fortress]);
  const answer = useAnswer(isGame ? ask : null);
  const compiling = useCompiling();
  if (!isGame) return null;
  return (
    <p role="status" className="notice small">
      {answer && fortress.more_levels?.length ? "Level 1: " : null}
      {answer instanceof Error && "The solver did not answer. "}
      {answer?.message ?? compiling ?? "The solver is looking for a way to win…"}
    </p>
  );
}
