import { useState } from "react";
import { Colours } from "../../board/colours";
import type { Look } from "../../board/tiles";
import { FONTS } from "../../model/vocabulary";
import type { Playback } from "../playback/playback";

interface TitleCardProps {
  playback: Playback;
  look: Look;
  /** Someone who is looking inside wants to see the board. */
  skipped: boolean;
}

/** A game's name, over its board until the first key, which also plays. It does not come back. */
export function TitleCard({ playback, look, skipped }: TitleCardProps) {
  const [gone, setGone] = useState(false);
  const { program, timeline, now } = playback;
  const { fortress, playable } = program;
  if (gone || !playable) return null;
  if (skipped || timeline.run.keys.length > 0 || now.ended) {
    setGone(true);
    return null;
  }
  return (
    // It takes a click, which would otherwise open the X-ray on whatever lay under it.
    <div className="title-card" onPointerUp={() => setGone(true)}>
      <div style={{ borderColor: new Colours(fortress.palette).wall }}>
        <strong dir="auto" style={{ fontFamily: `"${FONTS[look.font]}", var(--font)` }}>
          {fortress.name}
        </strong>
        <span className="by-keys">Press an arrow key to play</span>
        <span className="by-touch">Swipe, or use the pad</span>
        <span className="by-focus">Click or tap here to play</span>
      </div>
    </div>
  );
}
