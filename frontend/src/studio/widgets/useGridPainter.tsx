import { type KeyboardEvent, type PointerEvent, useState } from "react";
import type { Point } from "../../api/types";
import { cellUnder } from "../../board/cells";
import type { Size } from "../../model/map";
import { ARROWS } from "../../ui/input/arrows";
import { type Contents, cellsOf, keyOf, type Tool } from "../edits/grid/shapes";

export const TOOLS = [
  ["paint", "Paint"],
  ["line", "Line"],
  ["rectangle", "Rectangle"],
  ["fill", "Fill"],
] as const;

interface GridPainterOptions {
  label: string;
  size: Size;
  tool: Tool;
  contents: Contents;
  /** Where the cursor starts. */
  home: Point;
  /** Called once for a whole stroke. */
  onDraw: (cells: Point[]) => void;
}

/**
 * Drawing on a grid by mouse, touch or keyboard. A line or a rectangle is one drag, or two presses.
 * `surface` must be laid exactly over the cells, and `stroke` is what is being drawn.
 */
export function useGridPainter({ label, size, tool, contents, home, onDraw }: GridPainterOptions) {
  const within = ({ x, y }: Point) => ({
    x: Math.max(0, Math.min(size.width - 1, x)),
    y: Math.max(0, Math.min(size.height - 1, y)),
  });
  const [pointed, setPointed] = useState(home);
  const [begun, setBegun] = useState<{ tool: Tool; path: Point[]; anchored: boolean } | null>(null);
  const cursor = within(pointed);
  const pending = begun?.tool === tool ? begun : null;
  const spans = tool === "line" || tool === "rectangle";

  function moveTo(cell: Point) {
    if (keyOf(cell) === keyOf(cursor)) return;
    setPointed(cell);
    setBegun((old) => old && { ...old, path: [...old.path, cell] });
  }

  function finish(cell: Point) {
    const path = [...(pending?.path ?? []), cell];
    const stayed = path.every((visited) => keyOf(visited) === keyOf(cell));
    const anchors = spans && stayed && !pending?.anchored;
    setBegun(anchors ? { tool, path, anchored: true } : null);
    if (!anchors) onDraw(cellsOf(tool, path, contents));
  }

  const cellAt = (event: PointerEvent) => within(cellUnder(event, size));

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const cell = cellAt(event);
    setPointed(cell);
    const anchor = pending?.anchored ? pending.path : [];
    setBegun({ tool, path: [...anchor, cell], anchored: anchor.length > 0 });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const step = ARROWS[event.key];
    if (step) moveTo(within({ x: cursor.x + step.x, y: cursor.y + step.y }));
    else if (event.key === " " || event.key === "Enter") finish(cursor);
    else if (event.key === "Escape" && pending) setBegun(null);
    else if (event.key === "Escape") event.currentTarget.blur();
    else return;
    event.preventDefault();
  }

  const surface = (
    <div
      className="easel"
      role="application"
      aria-label={`${label}. Arrows move, and Space draws.`}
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
  const stroke = pending && cellsOf(tool, pending.path, contents);
  return { surface, stroke, cursor, anchored: pending?.anchored ?? false };
}
