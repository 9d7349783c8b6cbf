/** What the charts share: their dark ground, their type and its measures. */
import type { Size } from "../../model/map";
import { required } from "../../model/required";
import { BOARD, PALETTE } from "../../model/vocabulary";

export type Context = CanvasRenderingContext2D;

const FONT = '11px "JetBrains Mono", monospace';
export const PALE = required(PALETTE.grey);
export const LETTER_WIDTH = 6.6;
export const ROW = 13;
export const GAP = 5;
export const LEFT = 40;

/** `ratio` is the canvas's pixels to each of the size's. */
export function prepared(canvas: HTMLCanvasElement, size: Size, ratio: number): Context {
  const width = Math.round(size.width * ratio);
  const height = Math.round(size.height * ratio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = required(canvas.getContext("2d"));
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.fillStyle = BOARD.floor;
  context.fillRect(0, 0, size.width, size.height);
  context.font = FONT;
  context.textBaseline = "middle";
  context.lineJoin = "bevel";
  return context;
}

export function write(
  context: Context,
  text: string,
  x: number,
  y: number,
  align: CanvasTextAlign,
  colour = PALE,
): void {
  context.textAlign = align;
  context.fillStyle = colour;
  context.fillText(text, x, y);
}
