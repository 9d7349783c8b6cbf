import { useSyncExternalStore } from "react";
import { Board } from "../board/Board";
import { LookSwitch } from "../board/LookSwitch";
import { useLook } from "../board/useLook";
import { Census } from "./Census";
import { Ending } from "./Ending";
import { Log } from "./Log";
import { Pad } from "./Pad";
import type { Playback } from "./playback";
import "./player.css";
import { useClock, useKeyboard } from "./useControls";

interface PlayerProps {
  playback: Playback;
  /** Without the log, to stand beside an editor. */
  compact?: boolean;
}

export function Player({ playback, compact = false }: PlayerProps) {
  useSyncExternalStore(playback.subscribe, playback.getRevision);
  useClock(playback);
  useKeyboard(playback);
  const { world, seed } = playback.simulation;
  const { fortress, playable } = world.program;
  const look = useLook(fortress.font);

  return (
    <div className={compact ? "player compact" : "player"}>
      <div className="stage">
        <div className="stage-board">
          <Board world={world} look={look} />
          <Ending playback={playback} />
        </div>
        <div className="transport">
          <button
            type="button"
            className="button transport-toggle"
            aria-keyshortcuts="P"
            onClick={() => playback.toggle()}
          >
            {playback.paused || playback.ended ? "Start" : "Pause"}
          </button>
          <button
            type="button"
            className="button"
            aria-keyshortcuts="R"
            onClick={() => playback.reset()}
          >
            Reset
          </button>
          <LookSwitch entities={fortress.entities} look={look} />
          <span className="readout muted small">
            <span>tick {world.tick}</span>
            <span className="seed">
              seed <bdi>{seed}</bdi>
            </span>
          </span>
        </div>
        {playable && <Pad playback={playback} />}
        {!compact && fortress.notes && (
          <p className="brief muted small" dir="auto">
            {fortress.notes}
          </p>
        )}
      </div>
      <div className="side">
        <Census world={world} look={look} withGlyphs={compact} />
        {!compact && <Log entries={playback.log} />}
      </div>
    </div>
  );
}
