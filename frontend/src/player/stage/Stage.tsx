import { type ReactNode, useEffect, useMemo, useRef } from "react";
import type { Point } from "../../api/types";
import { Board } from "../../board/Board";
import type { Look } from "../../board/tiles";
import { ErrorBoundary } from "../../ui/ErrorBoundary";
import { Touchpad } from "../controls/Touchpad";
import { replayCaption } from "../playback/captions";
import type { Playback } from "../playback/playback";
import { winsBySkipping } from "../timeline/progress";
import { Ending } from "./Ending";
import { Goals } from "./Goals";
import { Numbers } from "./Numbers";
import { Speech } from "./Speech";
import { useScreenful } from "./useScreenful";

interface StageProps {
  playback: Playback;
  look: Look;
  largestCell?: number;
  /** Said above the board, unless the run has something more pressing to say. */
  advice?: ReactNode;
  /** Drawn over the cells. With them, the X-ray's subject stands on green. */
  marks?: ReactNode;
  /** Offered with a win. */
  reward?: ReactNode;
  onPick?: (cell: Point) => void;
  /** The controls, below the board. */
  children: ReactNode;
}

/** The board, with the goals above it and the ending over it. */
export function Stage(props: StageProps) {
  const { playback, look, largestCell, advice, marks, reward, onPick, children } = props;
  const { state, now } = playback;
  const { waiting, notice, destination } = playback.transport;
  const sliderIsSet = playback.timeline.run.settings.some(([tick]) => tick >= now.tick);
  // A cursor moves on in place, so its tick is part of what it is.
  const waitingAt = waiting && !sliderIsSet ? now.tick : null;
  const nearlyWon = useMemo(() => waitingAt !== null && winsBySkipping(now), [now, waitingAt]);
  const catchingUp = destination && `Running on to tick ${destination.end}…`;
  const caption = nearlyWon
    ? "One more turn wins: skip it."
    : !now.ended && replayCaption(playback);
  const subject = marks ? playback.inspector.subject?.instance : null;
  const screenful = useScreenful(state, subject);
  const cue = useRef<HTMLParagraphElement>(null);
  const advises = Boolean(advice);
  useEffect(() => {
    // On a phone, the button that asks for it is a screen further down.
    if (advises) cue.current?.scrollIntoView({ block: "nearest" });
  }, [advises]);
  return (
    <div className="stage">
      <div className="cues small" data-stopped={now.stopped}>
        <ErrorBoundary name="The goal">
          <Goals state={state} />
        </ErrorBoundary>
        <p ref={cue} role="status" className="cue">
          {notice || catchingUp || advice || caption}
        </p>
      </div>
      <div className="stage-board">
        <ErrorBoundary name="The board">
          <Board
            state={state}
            look={look}
            subject={subject}
            screenful={screenful}
            largestCell={largestCell}
          >
            {marks}
            <Touchpad playback={playback} onPick={onPick} />
          </Board>
          <Ending playback={playback} reward={reward} />
        </ErrorBoundary>
      </div>
      <Numbers playback={playback} />
      <Speech playback={playback} />
      {children}
    </div>
  );
}
