import type { ReactNode } from "react";
import { Button } from "../../ui/controls/Button";
import type { Playback } from "../playback/playback";
import { LevelChooser } from "./LevelChooser";

/** Start, pause and reset, and then whatever else a player offers. */
export function TransportBar({ playback, children }: { playback: Playback; children: ReactNode }) {
  const stopped = playback.transport.paused || playback.now.ended;
  return (
    <div className="transport">
      <Button
        className="button transport-toggle"
        title="P"
        aria-keyshortcuts="P"
        onClick={() => playback.transport.toggle()}
      >
        {stopped ? "Start" : "Pause"}
      </Button>
      <Button title="R" aria-keyshortcuts="R" onClick={() => playback.reset()}>
        Reset
      </Button>
      <LevelChooser playback={playback} />
      {children}
    </div>
  );
}
