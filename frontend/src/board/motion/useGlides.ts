import { type RefObject, useLayoutEffect, useMemo } from "react";
import type { Instance, RunState } from "../../engine/runState";
import type { Painter } from "../painting/painter";
import { blankCanvas } from "../tiles";
import { GlideFinder } from "./glides";

/** A glide starts this far on, so that the very frame after a key shows movement. */
const HEAD_START_MS = 16;

/** Shows movement on a second canvas, for as long as it lasts. The board's own always has the tick. */
class Glider {
  private readonly finder = new GlideFinder();
  private context: CanvasRenderingContext2D | null = null;
  private frame = 0;

  constructor(private readonly painter: Painter) {}

  show(board: HTMLCanvasElement, state: RunState, subject: Instance | null): void {
    const start = performance.now();
    const found = this.finder.next(state, start);
    if (!found) return;
    this.stop();
    if (found.glides.length === 0) return;
    this.context ??= blankCanvas(board.width, board.height);
    const { context } = this;
    const paint = this.painter.gliding(context, state, found.glides, subject);
    const draw = () => {
      const share = (performance.now() - start + HEAD_START_MS) / found.duration;
      if (share >= 1) return this.stop();
      paint(share);
      this.frame = requestAnimationFrame(draw);
    };
    context.canvas.className = "glides";
    context.canvas.ariaHidden = "true";
    board.after(context.canvas);
    draw();
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.context?.canvas.remove();
  }
}

/** With no painter, nothing glides. */
export function useGlides(
  board: RefObject<HTMLCanvasElement | null>,
  painter: Painter | null,
  state: RunState,
  subject: Instance | null,
): void {
  const glider = useMemo(() => painter && new Glider(painter), [painter]);
  useLayoutEffect(() => () => glider?.stop(), [glider]);
  useLayoutEffect(() => {
    if (board.current) glider?.show(board.current, state, subject);
  });
}
