import { useMemo } from "react";
import type { Fortress } from "../../api/types";
import { useWaiting } from "../../ui/hooks/useWaiting";
import { levelCount } from "../edits/grid/levels";
import { hasWayToWin, isGame, type Question, questionOn } from "../levels/questions";
import { useVerdicts } from "../levels/useVerdicts";
import { sentenceOn, summaryOf } from "../levels/verdictWords";

/** Whether a game's levels can be won. It informs, and never holds publishing back. */
export function SolverVerdict({ fortress }: { fortress: Fortress }) {
  const questions = useMemo(() => questionsOn(fortress), [fortress]);
  const answers = useVerdicts(questions, true);
  const waiting = useWaiting("the solver");
  const [first] = answers;
  if (first === undefined) return null;
  return (
    <p role="status" className="notice small">
      {answers.length === 1
        ? sentenceOn(first, waiting)
        : `${summaryOf(answers, fortress)} ${waiting ?? ""}`}
    </p>
  );
}

/** With no way to win, the first level's answer holds for all. */
function questionsOn(fortress: Fortress): Question[] {
  if (!isGame(fortress)) return [];
  const length = hasWayToWin(fortress) ? levelCount(fortress) : 1;
  return Array.from({ length }, (_, place) => questionOn(fortress, place + 1));
}
