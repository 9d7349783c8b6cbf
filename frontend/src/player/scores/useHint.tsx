import { type ReactNode, useEffect, useMemo, useState } from "react";
import { solve } from "../../api/client";
import type { Solution } from "../../api/types";
import {
  firstMoves,
  isPrefix,
  isSameRun,
  type Key,
  type Run,
  runToRequest,
} from "../../engine/run";
import { required } from "../../model/required";
import { counted } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { useAnswer } from "../../ui/hooks/useAnswer";
import { useWaiting } from "../../ui/hooks/useWaiting";
import type { Playback } from "../playback/playback";
import type { FortressAddress } from "../sharing/address";
import type { Timeline } from "../timeline/timeline";
import { markHinted } from "./hinted";
import { movesToKeep } from "./wayBack";

interface Question {
  readonly timeline: Timeline;
  /** As far as it had been played when the question was asked. */
  readonly run: Run;
}

interface Advice {
  readonly words: ReactNode;
  /** It tells something about how to win, and so counts as a hint. */
  readonly helps: boolean;
}

/** How many moves to keep, if a win was found after any. It is null while that is being sought. */
type WayBack = { readonly kept: number | null } | Error | null;

const MOVES: Record<string, string> = {
  U: "Go up",
  D: "Go down",
  L: "Go left",
  R: "Go right",
  X: "Press the action key, Enter",
  ".": "Skip a turn",
};

/** The solver's advice, which lasts for as long as it is followed. */
export function useHint(
  playback: Playback,
  address: FortressAddress,
): { ask: () => void; advice: ReactNode } {
  const { timeline, now } = playback;
  const [question, setQuestion] = useState<Question | null>(null);
  const search = useMemo(() => {
    if (!question || question.run.settings.length > 0) return null;
    const { fortress } = question.timeline.program;
    return (signal: AbortSignal) => solve(fortress, runToRequest(question.run), signal);
  }, [question]);
  const answer = useAnswer(search);
  const isStuck = !(answer instanceof Error) && answer?.verdict === "unwinnable";
  const searchBack = useMemo(() => {
    if (!question || !isStuck) return null;
    const { run } = question;
    const { fortress } = question.timeline.program;
    return async (signal: AbortSignal) => ({
      kept: await movesToKeep(run.keys.length, (moves) =>
        solve(fortress, runToRequest(firstMoves(run, moves)), signal),
      ),
    });
  }, [question, isStuck]);
  const wayBack = useAnswer(searchBack);
  const meanwhile = useWaiting() ?? "Looking for a way to win…";
  const asked = question?.timeline === timeline && !now.ended;
  const advice = asked ? adviceOn(playback, question.run, answer, wayBack, meanwhile) : null;

  // A link to a hinted run passes the hint on.
  const helped = advice?.helps || timeline.borrowed.some(({ hinted }) => hinted);
  useEffect(() => {
    if (helped) markHinted(timeline.program, address);
  }, [helped, timeline, address]);

  function ask() {
    // Or it would have left the position before the answer came.
    if (playback.transport.isRealTime && playback.transport.running) playback.transport.pause();
    setQuestion({ timeline, run: playback.run });
  }

  return { ask, advice: advice?.words };
}

function adviceOn(
  playback: Playback,
  asked: Run,
  answer: Solution | Error | null,
  wayBack: WayBack,
  meanwhile: string,
): Advice | null {
  const { run } = playback;
  if (!isPrefix(asked, run)) return null;
  if (asked.settings.length > 0)
    return { words: "There are no hints once a slider has been set.", helps: false };
  if (run.settings.length > 0) return null;
  if (answer instanceof Error || !answer || answer.verdict === "gave_up") {
    const words = answer?.message ?? meanwhile;
    return isSameRun(run, asked) ? { words, helps: false } : null;
  }
  if (answer.keys === null) {
    if (asked.keys.length === 0) return { words: answer.message, helps: false };
    return { words: <>From here it cannot be won. {offerOf(playback, wayBack)}</>, helps: true };
  }
  const solution = { ...asked, keys: [...asked.keys, ...answer.keys] as Key[] };
  if (!isPrefix(run, solution)) return null;
  const rest = solution.keys.slice(run.keys.length);
  if (!rest[0]) return { words: "No more moves are needed to win.", helps: false };
  const words = (
    <>
      {MOVES[rest[0]]}. {counted(rest.length, "move")} to win.{" "}
      <Button className="link" onClick={() => playback.transport.perform(rest)}>
        Show me
      </Button>
    </>
  );
  return { words, helps: true };
}

function offerOf({ timeline, now, transport }: Playback, wayBack: WayBack): ReactNode {
  if (!wayBack) return "Looking for how far to go back…";
  if (wayBack instanceof Error) return wayBack.message;
  const { kept } = wayBack;
  if (kept === null) return "The solver finds no win from the start either.";
  const mistake = required(timeline.tickOfMove(kept + 1));
  return (
    <Button className="link" onClick={() => transport.seek(mistake - 1)}>
      Undo {counted(now.moves - kept, "move")}
    </Button>
  );
}
