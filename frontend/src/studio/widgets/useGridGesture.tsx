import { type KeyboardEvent, type PointerEvent, useRef, useState } from "react";
import type { Point } from "../../api/types";
import { cellUnder } from "../../board/cells";
import type { Size } from "../../model/map";
import { ARROWS } from "../../ui/input/arrows";
import { keyOf } from "../edits/grid/shapes";

export interface Gesture {
  /** Where the pointer has been since it went down. */
  readonly path: readonly Point[];
  /** It began with a press that stayed in its cell, and ends with a second press. */
  readonly anchored: boolean;
}

interface GridGestureOptions {
  label: string;
  size: Size;
  /** Where the cursor starts. */
  home: Point;
  /** A gesture is dropped when this changes. */
  purpose: string;
  /** Whether a gesture has two ends. */
  spans: boolean;
  onFinish: (gesture: Gesture) => void;
  /** What Escape does before it leaves the grid, if anything. */
  onEscape?: (() => void) | null;
}

/**
 * Pointing at a grid by mouse, touch or keyboard. What has two ends is one drag, or two presses.
 * `surface` must be laid exactly over the cells.
 */
export function useGridGesture(options: GridGestureOptions) {
  const { label, size, home, purpose, spans, onFinish, onEscape } = options;
  const within = ({ x, y }: Point) => ({
    x: Math.max(0, Math.min(size.width - 1, x)),
    y: Math.max(0, Math.min(size.height - 1, y)),
  });
  const element = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState(home);
  const [begun, setBegun] = useState<(Gesture & { purpose: string }) | null>(null);
  const cursor = within(pointed);
  const pending = begun?.purpose === purpose ? begun : null;
  if (begun && !pending) setBegun(null);

  function moveTo(cell: Point) {
    if (keyOf(cell) === keyOf(cursor)) return;
    setPointed(cell);
    setBegun((old) => old && { ...old, path: [...old.path, cell] });
  }

  function finish(cell: Point) {
    const path = [...(pending?.path ?? []), cell];
    const anchored = pending?.anchored ?? false;
    const anchors = spans && !anchored && path.every((visited) => keyOf(visited) === keyOf(cell));
    setBegun(anchors ? { purpose, path, anchored: true } : null);
    if (!anchors) onFinish({ path, anchored });
  }

  const cellAt = (event: PointerEvent) => within(cellUnder(event, size));

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const cell = cellAt(event);
    setPointed(cell);
    const anchor = pending?.anchored ? pending.path : [];
    setBegun({ purpose, path: [...anchor, cell], anchored: anchor.length > 0 });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const step = ARROWS[event.key];
    if (step) moveTo(within({ x: cursor.x + step.x, y: cursor.y + step.y }));
    else if (event.key === " " || event.key === "Enter") finish(cursor);
    else if (event.key !== "Escape") return;
    else if (pending) setBegun(null);
    else if (onEscape) onEscape();
    else event.currentTarget.blur();
    event.preventDefault();
  }

  /** Give the grid the keys. */
  function focusAt(cell: Point) {
    setPointed(cell);
    element.current?.focus({ preventScroll: true });
  }

  const surface = (
    <div
      ref={element}
      className="easel"
      role="application"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is a widget with keys of its own
      tabIndex={0}
      style={{ gridTemplate: `repeat(${size.height}, 1fr) / repeat(${size.width}, 1fr)` }}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => {
        if (event.isPrimary) moveTo(cellAt(event));
      }}
      onPointerUp={(event) => {
        if (pending && event.currentTarget.hasPointerCapture(event.pointerId))
          finish(cellAt(event));
      }}
      onPointerCancel={() => setBegun(null)}
      onKeyDown={onKeyDown}
    >
      <span style={{ gridArea: `${cursor.y + 1} / ${cursor.x + 1}` }} />
    </div>
  );
  return { surface, pending, cursor, focusAt };
}
