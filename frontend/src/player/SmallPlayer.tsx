import type { ReactNode } from "react";
import { LookSwitch } from "../board/LookSwitch";
import { useLook } from "../board/useLook";
import { DirectionPad } from "./controls/DirectionPad";
import { TransportBar } from "./controls/TransportBar";
import { BASIC_SHORTCUTS } from "./controls/useKeyboard";
import { usePlaybackControls } from "./controls/usePlaybackControls";
import { EntityCounts } from "./stage/EntityCounts";
import "./player.css";
import type { Playback } from "./playback/playback";
import { Stage } from "./stage/Stage";
import { USUAL_SPEED } from "./storage/preferences";

interface SmallPlayerProps {
  playback: Playback;
  /** It stands beside an editor, and not in a dialog of its own. */
  compact?: boolean;
  /** Beside an editor, it stands in place of the list of who is there. */
  side?: (playback: Playback) => ReactNode;
}

/** A run as its maker set it, with none of the tools for looking into it. */
export function SmallPlayer({ playback, compact = false, side }: SmallPlayerProps) {
  const speed = playback.program.fortress.realtime || USUAL_SPEED;
  const root = usePlaybackControls(playback, speed, BASIC_SHORTCUTS);
  const { state } = playback;
  const { fortress } = state.program;
  const look = useLook(fortress.font);
  return (
    <div ref={root} className={compact ? "player compact" : "player roomy"}>
      <Stage playback={playback} look={look} compact={compact}>
        <TransportBar playback={playback}>
          <LookSwitch fortress={fortress} look={look} />
          <span className="readout push muted small">tick {state.tick}</span>
        </TransportBar>
        <DirectionPad playback={playback} />
      </Stage>
      {compact && (
        <div className="side">
          {side?.(playback) || <EntityCounts state={state} look={look} withGlyphs />}
        </div>
      )}
    </div>
  );
}
