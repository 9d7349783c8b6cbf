import type { ReactNode } from "react";
import { LookSwitch } from "../board/LookSwitch";
import { useLook } from "../board/useLook";
import { DirectionPad } from "./controls/DirectionPad";
import { TransportBar } from "./controls/TransportBar";
import { BASIC_SHORTCUTS } from "./controls/useKeyboard";
import { usePlaybackControls } from "./controls/usePlaybackControls";
import { EntityCounts } from "./stage/EntityCounts";
import { Notes } from "./stage/Notes";
import "./player.css";
import type { Playback } from "./playback/playback";
import { Stage } from "./stage/Stage";
import { USUAL_SPEED } from "./storage/preferences";

interface SmallPlayerProps {
  playback: Playback;
  /** It stands beside an editor, and not on a page of its own. */
  compact?: boolean;
  /** Whether its maker's notes stand below it. */
  brief?: boolean;
  /** Said with a win. */
  reward?: ReactNode;
  /** Beside an editor, it stands in place of the list of who is there. */
  side?: (playback: Playback) => ReactNode;
  /** More controls. */
  children?: ReactNode;
}

/** A run as its maker set it, with none of the tools for looking into it. */
export function SmallPlayer(props: SmallPlayerProps) {
  const { playback, compact = false, brief = !compact, reward, side, children } = props;
  const speed = playback.program.fortress.realtime || USUAL_SPEED;
  const root = usePlaybackControls(playback, speed, BASIC_SHORTCUTS);
  const { state } = playback;
  const { fortress, level } = state.program;
  const look = useLook(fortress.font);
  return (
    <div ref={root} className={compact ? "player compact" : "player roomy"}>
      <Stage playback={playback} look={look} reward={reward}>
        <TransportBar playback={playback}>
          {children}
          <LookSwitch fortress={fortress} look={look} />
          <span className="readout push muted small">tick {state.tick}</span>
        </TransportBar>
        <DirectionPad playback={playback} />
        {brief && <Notes notes={[level.notes, fortress.notes]} />}
      </Stage>
      {compact && (
        <div className="side">
          {side?.(playback) || <EntityCounts state={state} look={look} withGlyphs />}
        </div>
      )}
    </div>
  );
}
