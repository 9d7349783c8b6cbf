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
  /** Beside an editor there is no room to spare, so the ending lies over the board. */
  compact?: boolean;
  largestCell?: number;
  /** Said above the board, unless the run has something more pressing to say. */
  advice?: ReactNode;
  /** Drawn over the cells. With them, the X-ray's subject stands on green. */
  marks?: ReactNode;
  /** Laid over the board. */
  cover?: ReactNode;
  /** Said with a win. */
  reward?: ReactNode;
  /** Offered below a win. */
  finale?: ReactNode;
  /** Offered below a loss. */
  afterLoss?: ReactNode;
  onPick?: (cell: Point) => void;
  /** The controls, below the board. */
  children: ReactNode;
}

/** The board, with its goals, numbers, speech and ending round it. */
export function Stage(props: StageProps) {
  const { playback, look, compact, largestCell, advice, marks, cover, onPick, children } = props;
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
  const { level, levelNumber } = state.program;
  const ending = (
    <Ending
      playback={playback}
      compact={compact}
      reward={props.reward}
      finale={props.finale}
      afterLoss={props.afterLoss}
    />
  );
  return (
    <div className="stage">
      <div className="scene">
        <div className="cues small" data-stopped={now.stopped}>
          <ErrorBoundary name="The goal">
            <Goals state={state} heading={level.name && `${levelNumber}. ${level.name}`} />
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
            {cover}
            {compact && ending}
          </ErrorBoundary>
        </div>
        <Numbers playback={playback} />
        <div className="story">
          <Speech playback={playback} look={look} />
          {!compact && <ErrorBoundary name="The ending">{ending}</ErrorBoundary>}
        </div>
      </div>
      {children}
    </div>
  );
}
