import { useEffect, useEffectEvent, useMemo, useSyncExternalStore } from "react";
import { solveLevel } from "../../api/client";
import type { Fortress } from "../../api/types";
import { hasWayToWin, isGame, type Question, questionOn } from "./questions";
import { type Answer, VerdictQueue } from "./verdictQueue";

const queue = new VerdictQueue(({ fortress, level }) => solveLevel(fortress, level));

/** For each question its answer, or null meanwhile. The urgent are asked first. */
export function useVerdicts(questions: readonly Question[], urgent: boolean): (Answer | null)[] {
  useSyncExternalStore(queue.changes.subscribe, queue.changes.getRevision);
  const keys = questions.map(({ key }) => key).join();
  const want = useEffectEvent(() => queue.want(questions, urgent));
  // biome-ignore lint/correctness/useExhaustiveDependencies: an edit that changes no run keeps its place in the queue
  useEffect(() => want(), [keys, urgent]);
  return questions.map((question) => queue.answerTo(question));
}

/** It is undefined where there is nothing to solve. */
export function useVerdict(fortress: Fortress, number: number, urgent: boolean) {
  const questions = useMemo(
    () => (isGame(fortress) && hasWayToWin(fortress) ? [questionOn(fortress, number)] : []),
    [fortress, number],
  );
  return useVerdicts(questions, urgent).at(0);
}
