import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import type { Instance, RunState } from "../engine/runState";
import { useBox } from "../ui/hooks/useBox";
import "./board.css";
import { useGlides } from "./motion/useGlides";
import { cellSize, Painter } from "./painting/painter";
import { playerIn } from "./players";
import { type Screenful, wholeMap } from "./screenful";
import type { Look } from "./tiles";

interface BoardProps {
  state: RunState;
  look: Look;
  /** Every stack shows its count. */
  editing?: boolean;
  subject?: Instance | null;
  /** In CSS pixels. */
  largestCell?: number;
  /** By default, the whole map. */
  screenful?: Screenful;
  /** Laid exactly over the whole map's cells. */
  children?: ReactNode;
}

/** The map and its instances, as large as its box allows, on whole device pixels. */
export function Board(props: BoardProps) {
  const { state, look, editing = false, subject = null, largestCell = Infinity, children } = props;
  const { program } = state;
  const { x, y, width: columns, height: rows } = props.screenful ?? wholeMap(program);
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const box = useBox(frame);
  const size = Math.min(
    cellSize({ width: columns, height: rows }, box, box.ratio),
    Math.round(largestCell * box.ratio),
  );
  const painter = useMemo(
    () => new Painter(program, look, size, editing, { x, y, width: columns, height: rows }),
    [program, look, size, editing, x, y, columns, rows],
  );

  const paint = () => {
    const context = canvas.current?.getContext("2d", { alpha: false });
    if (context) painter.paint(context, state, subject);
  };
  // The state changes in place, so every render is a reason to paint.
  useLayoutEffect(() => {
    paint();
    // A browser that is short of memory may wipe a canvas.
    const target = canvas.current;
    const repaint = () => {
      painter.forget();
      paint();
    };
    target?.addEventListener("contextrestored", repaint);
    return () => target?.removeEventListener("contextrestored", repaint);
  });

  useGlides(canvas, editing || look.still ? null : painter, state, subject);

  const width = columns * size;
  const height = rows * size;
  const isPart = columns < program.width || rows < program.height;
  const beyond = [-y, x + columns - program.width, y + rows - program.height, -x];
  const inset = beyond.map((cells) => `${(cells * size) / box.ratio}px`).join(" ");
  return (
    <div ref={frame} className="board" style={{ aspectRatio: columns / rows }}>
      <div
        className="cells"
        data-part={isPart}
        style={{ width: width / box.ratio, height: height / box.ratio }}
      >
        <canvas
          ref={canvas}
          width={width}
          height={height}
          role="img"
          aria-label={editing ? "The starting map" : describe(state)}
        />
        {children && (
          <div className="overlay" style={{ inset }}>
            {children}
          </div>
        )}
      </div>
    </div>
  );
}

function describe(state: RunState): string {
  const { program } = state;
  const player = playerIn(state);
  const you = player ? ` You are at ${player.x}, ${player.y}.` : "";
  return `The board, ${program.width} by ${program.height}.${you}`;
}
