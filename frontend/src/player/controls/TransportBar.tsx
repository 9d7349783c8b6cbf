import type { ReactNode } from "react";
import { Button } from "../../ui/controls/Button";
import type { Playback } from "../playback/playback";
import { LevelChooser } from "./LevelChooser";

/** Start, pause and reset, and then whatever else a small player offers. */
export function TransportBar({ playback, children }: { playback: Playback; children: ReactNode }) {
  return (
    <div className="transport">
      <PauseButton playback={playback} />
      <ResetButton playback={playback} />
      <LevelChooser playback={playback} />
      {children}
    </div>
  );
}

export function PauseButton({ playback }: { playback: Playback }) {
  const stopped = playback.transport.paused || playback.now.ended;
  return (
    <Button
      className="button transport-toggle"
      title="P"
      aria-keyshortcuts="P"
      onClick={() => playback.startOrPause()}
    >
      {stopped ? "Start" : "Pause"}
    </Button>
  );
}

export function ResetButton({ playback }: { playback: Playback }) {
  return (
    <Button title="R" aria-keyshortcuts="R" onClick={() => playback.reset()}>
      Reset
    </Button>
  );
}
