import { type ReactNode, useEffect, useRef } from "react";
import { counted } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { endingOf } from "../playback/captions";
import type { Playback } from "../playback/playback";
import { shownNumbers } from "../timeline/shownNumbers";
import { useEnterKey } from "./useEnterKey";

interface EndingProps {
  playback: Playback;
  /** Beside an editor it takes no keys, and never scrolls the page. */
  compact?: boolean;
  /** Said with a win. */
  reward?: ReactNode;
  /** Offered below a win. */
  finale?: ReactNode;
  /** Offered below a loss. */
  afterLoss?: ReactNode;
}

/** Always there, if empty, so that a screen reader announces the end when it comes. */
export function Ending(props: EndingProps) {
  const { level, scatter } = props.playback.program;
  const empty = level.instances.length === 0 && scatter.length === 0;
  return (
    <div role="status" className="ending">
      {empty && <p className="panel">No one is on the map yet.</p>}
      {!empty && props.playback.now.ended && <Outcome {...props} />}
    </div>
  );
}

function Outcome({ playback, compact = false, reward, finale, afterLoss }: EndingProps) {
  const { now } = playback;
  const { levelNumber, levelCount, playable } = playback.program;
  const { status } = now.simulation;
  const { title, reason } = endingOf(playback);
  const hasNext = status === "won" && levelNumber < levelCount;
  const goAgain = () => playback.playLevel(levelNumber);
  const goOn = () => playback.playLevel(levelNumber + 1);
  const panel = useRef<HTMLDivElement>(null);
  const isGame = playable && !compact;
  useEnterKey(playback, panel, isGame && hasNext ? goOn : null);
  useEffect(() => {
    // Not for someone who is reading the page around it.
    const isLeft = panel.current?.closest("[data-keys]:not(:focus-within)");
    if (isGame && !isLeft) panel.current?.scrollIntoView({ block: "nearest" });
  }, [isGame]);

  return (
    <div ref={panel} className="panel" data-status={status}>
      <div className="outcome-words">
        <p>
          <strong>{title}</strong>{" "}
          <span>
            {reason} {tallyOf(playback)}
          </span>
          {status === "won" && reward}
        </p>
        {status === "won" ? finale : playable && afterLoss}
      </div>
      <div className="ending-choices">
        {hasNext && (
          <Button className="button primary" title={isGame ? "Enter" : undefined} onClick={goOn}>
            Next level
          </Button>
        )}
        <Button className={hasNext ? "button" : "button primary"} onClick={goAgain}>
          Go again
        </Button>
        {status !== "won" && now.moves > 0 && (
          <Button onClick={() => playback.transport.undo()}>Undo</Button>
        )}
      </div>
    </div>
  );
}

/** How long it took, and the shown numbers: "12 moves, gold 3." */
function tallyOf(playback: Playback): string {
  const { now, program } = playback;
  const { realtime } = program.fortress;
  const length = now.moves > 0 && !realtime ? counted(now.moves, "move") : `Tick ${now.tick}`;
  // A maker may count the moves too.
  const others = shownNumbers(now.state)
    .filter(({ value }) => value !== null)
    .map(({ label, value }) => `${label}\u00a0${value}`)
    .filter((words) => words !== `moves\u00a0${now.moves}` || realtime);
  return `${[length, ...others].join(", ")}.`;
}
