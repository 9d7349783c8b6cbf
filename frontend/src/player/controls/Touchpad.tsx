import { type PointerEvent, useRef } from "react";
import type { Point } from "../../api/types";
import { cellUnder } from "../../board/cells";
import type { Key } from "../../engine/run";
import type { Playback } from "../playback/playback";

interface TouchpadProps {
  playback: Playback;
  onPick?: (cell: Point) => void;
}

const SWIPE_PIXELS = 24;

/** Lies over the cells. A swipe is one move, and a click or a tap picks a cell. */
export function Touchpad({ playback, onPick }: TouchpadProps) {
  const start = useRef<Point | null>(null);
  const { program } = playback;

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0) return;
    // At once with a mouse, before what is under it moves on.
    if (event.pointerType === "mouse") onPick?.(cellUnder(event, program));
    else start.current = { x: event.clientX, y: event.clientY };
  }

  function onPointerMove({ clientX, clientY }: PointerEvent) {
    const key = start.current && swipeOf(clientX - start.current.x, clientY - start.current.y);
    if (!key) return;
    start.current = null;
    playback.transport.press(key);
  }

  function onPointerUp(event: PointerEvent) {
    // In a game, a swipe that fell short must not open the X-ray.
    const picks = !program.playable || playback.inspector.subject;
    if (start.current && picks) onPick?.(cellUnder(event, program));
    start.current = null;
  }

  return (
    <div
      className="touchpad"
      data-swipes={program.playable}
      data-picks={onPick !== undefined}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={() => {
        start.current = null;
      }}
    />
  );
}

function swipeOf(dx: number, dy: number): Key | null {
  if (Math.hypot(dx, dy) < SWIPE_PIXELS) return null;
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "R" : "L";
  return dy > 0 ? "D" : "U";
}
