import type { ReactNode } from "react";
import { counted } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { endingOf } from "../playback/captions";
import type { Playback } from "../playback/playback";

/** Always there, if empty, so that a screen reader announces the end when it comes. */
export function Ending({ playback, reward }: { playback: Playback; reward?: ReactNode }) {
  const { now } = playback;
  const { level, levelNumber, levelCount, scatter } = playback.program;
  const empty = level.instances.length === 0 && scatter.length === 0;
  const hasNext = now.simulation.status === "won" && levelNumber < levelCount;
  const end = now.ended && !empty && endingOf(playback);
  const countsMoves = now.moves > 0 && !playback.program.fortress.realtime;
  function play(number: number) {
    playback.chooseLevel(number);
    if (playback.transport.paused) playback.transport.toggle();
  }

  return (
    <div role="status" className="ending">
      {empty && <p className="panel">No one is on the map yet.</p>}
      {end && (
        <div className="panel" data-status={now.simulation.status}>
          <p>
            <strong>{end.title}</strong>{" "}
            <span>
              {end.reason} {countsMoves ? `${counted(now.moves, "move")}.` : `Tick ${now.tick}.`}
            </span>
            {now.simulation.status === "won" && reward}
          </p>
          {now.simulation.status === "lost" && now.moves > 0 && (
            <Button className="button undo-move" onClick={() => playback.transport.undo()}>
              Undo
            </Button>
          )}
          <div className="ending-choices">
            <Button
              className={hasNext ? "button" : "button primary"}
              onClick={() => play(levelNumber)}
            >
              Go again
            </Button>
            {hasNext && (
              <Button className="button primary" onClick={() => play(levelNumber + 1)}>
                Next level
              </Button>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
