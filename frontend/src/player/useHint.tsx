import { type ReactNode, useMemo, useState } from "react";
import { solve } from "../api/client";
import type { Solution } from "../api/types";
import type { Key } from "../engine/actions";
import { counted } from "../model/wording";
import { Button } from "../ui/Button";
import { useAnswer } from "../ui/useAnswer";
import type { Playback } from "./run/playback";
import type { Timeline } from "./run/timeline";

interface Question {
  readonly timeline: Timeline;
  /** The keys that had been played when it was asked. */
  readonly played: string;
}

const MOVES: Record<string, string> = {
  U: "Go up",
  D: "Go down",
  L: "Go left",
  R: "Go right",
  ".": "Skip a turn",
};

/** The solver's advice, which lasts for as long as it is followed. */
export function useHint(playback: Playback): { ask: () => void; advice: ReactNode } {
  const [question, setQuestion] = useState<Question | null>(null);
  const search = useMemo(() => {
    if (!question) return null;
    const { timeline, played } = question;
    return (signal: AbortSignal) => solve(timeline.program.fortress, timeline.seed, played, signal);
  }, [question]);
  const answer = useAnswer(search);

  const ask = () => setQuestion({ timeline: playback.timeline, played: playback.played });
  if (question?.timeline !== playback.timeline || playback.now.ended) return { ask, advice: null };
  return { ask, advice: adviceOn(playback, question.played, answer) };
}

function adviceOn(playback: Playback, asked: string, answer: Solution | Error | null): ReactNode {
  const { played } = playback;
  if (!played.startsWith(asked)) return null;
  if (answer instanceof Error || !answer || answer.verdict === "gave_up") {
    return played === asked && (answer?.message ?? "Looking for a way to win…");
  }
  if (answer.keys === null) {
    return asked ? "From here it cannot be won. Undo some moves." : answer.message;
  }
  const path = asked + answer.keys;
  const rest = [...path.slice(played.length)] as Key[];
  if (!path.startsWith(played) || !rest[0]) return null;
  return (
    <>
      {MOVES[rest[0]]}. {counted(rest.length, "move")} to win.{" "}
      <Button className="link" onClick={() => playback.perform(rest)}>
        Show me
      </Button>
    </>
  );
}
