import { type ReactNode, useEffect, useMemo, useState } from "react";
import { solve } from "../../api/client";
import type { Solution } from "../../api/types";
import type { Key } from "../../engine/actions";
import { counted } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { useAnswer } from "../../ui/hooks/useAnswer";
import type { Playback } from "../playback/playback";
import type { Timeline } from "../timeline/timeline";
import { markHinted } from "./hinted";

interface Question {
  readonly timeline: Timeline;
  /** The keys that had been played when it was asked. */
  readonly played: string;
}

interface Advice {
  readonly words: ReactNode;
  /** It tells something about how to win, and so counts as a hint. */
  readonly helps: boolean;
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
  const { timeline, now } = playback;
  const [question, setQuestion] = useState<Question | null>(null);
  const search = useMemo(() => {
    if (!question) return null;
    const { timeline, played } = question;
    return (signal: AbortSignal) => solve(timeline.program.fortress, timeline.seed, played, signal);
  }, [question]);
  const answer = useAnswer(search);
  const asked = question?.timeline === timeline && !now.ended;
  const advice = asked ? adviceOn(playback, question.played, answer) : null;

  // A link to a hinted run passes the hint on.
  const helped = advice?.helps || timeline.borrowed.some(({ hinted }) => hinted);
  useEffect(() => {
    if (helped) markHinted(timeline.program.fortress);
  }, [helped, timeline]);

  return { ask: () => setQuestion({ timeline, played: playback.played }), advice: advice?.words };
}

function adviceOn(
  playback: Playback,
  asked: string,
  answer: Solution | Error | null,
): Advice | null {
  const { played } = playback;
  if (!played.startsWith(asked)) return null;
  if (answer instanceof Error || !answer || answer.verdict === "gave_up") {
    const words = answer?.message ?? "Looking for a way to win…";
    return played === asked ? { words, helps: false } : null;
  }
  if (answer.keys === null) {
    if (!asked) return { words: answer.message, helps: false };
    return { words: "From here it cannot be won. Undoing moves may help.", helps: true };
  }
  const path = asked + answer.keys;
  if (!path.startsWith(played)) return null;
  const rest = [...path.slice(played.length)] as Key[];
  if (!rest[0]) return { words: "No more moves are needed to win.", helps: false };
  const words = (
    <>
      {MOVES[rest[0]]}. {counted(rest.length, "move")} to win.{" "}
      <Button className="link" onClick={() => playback.perform(rest)}>
        Show me
      </Button>
    </>
  );
  return { words, helps: true };
}
