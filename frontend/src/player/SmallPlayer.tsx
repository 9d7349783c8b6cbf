import type { ReactNode } from "react";
import { LookSwitch } from "../board/LookSwitch";
import { useLook } from "../board/useLook";
import { Brief } from "./Brief";
import { Census } from "./Census";
import { Pad } from "./controls/Pad";
import { Transport } from "./controls/Transport";
import { useDriven } from "./controls/useDriven";
import { BASIC_SHORTCUTS } from "./controls/useKeyboard";
import "./player.css";
import { USUAL_SPEED } from "./preferences";
import type { Playback } from "./run/playback";
import { Stage } from "./Stage";

interface SmallPlayerProps {
  playback: Playback;
  /** It stands beside an editor, and not on a page of its own. */
  compact?: boolean;
  /** Whether its maker's notes stand below it. */
  brief?: boolean;
  /** Said with a win. */
  reward?: ReactNode;
  /** More controls. */
  children?: ReactNode;
}

/** A run as its maker set it, with none of the tools for looking into it. */
export function SmallPlayer(props: SmallPlayerProps) {
  const { playback, compact = false, brief = !compact, reward, children } = props;
  const root = useDriven(playback, USUAL_SPEED, BASIC_SHORTCUTS);
  const { world } = playback;
  const { fortress } = world.program;
  const look = useLook(fortress.font);
  return (
    <div ref={root} className={compact ? "player compact" : "player roomy"}>
      <Stage playback={playback} look={look} reward={reward}>
        <Transport playback={playback}>
          {children}
          <LookSwitch entities={fortress.entities} look={look} />
          <span className="readout push muted small">tick {world.tick}</span>
        </Transport>
        <Pad playback={playback} />
        {brief && <Brief notes={fortress.notes} />}
      </Stage>
      {compact && (
        <div className="side">
          <Census world={world} look={look} withGlyphs />
        </div>
      )}
    </div>
  );
}
