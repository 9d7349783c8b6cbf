/** What is drawn over a cell to show what its pictures cannot. */
import { required } from "../../model/required";
import { BOARD, PALETTE } from "../../model/vocabulary";
import { DARK } from "../colours";
import { CLOCKWISE } from "../poses";
import { fill } from "./ground";

const COUNT_HEIGHT = 0.4; // of a cell

/** A small arrowhead at the edge that it faces, light on dark so as to show on anything. */
export function drawPointer(
  context: CanvasRenderingContext2D,
  facing: (typeof CLOCKWISE)[number],
): void {
  const size = context.canvas.width;
  const pixel = Math.max(1, Math.round(size / 20));
  const middle = Math.round(size / 2);
  context.save();
  for (let turns = CLOCKWISE.indexOf(facing); turns > 0; turns--) {
    context.transform(0, 1, -1, 0, size, 0);
  }
  const column = (colour: string, fromEdge: number, reach: number) =>
    fill(
      context,
      colour,
      size - fromEdge * pixel,
      middle - reach * pixel,
      pixel,
      2 * reach * pixel,
    );
  for (const fromEdge of [1, 2, 3, 4]) column(DARK, fromEdge, Math.min(fromEdge + 1, 4));
  for (const fromEdge of [1, 2, 3]) column(required(PALETTE.white), fromEdge, fromEdge);
  context.restore();
}

export function drawFrame(context: CanvasRenderingContext2D, colour: string, size: number): void {
  const line = Math.max(1, Math.round(size / 16));
  context.strokeStyle = colour;
  context.lineWidth = line;
  context.strokeRect(1.5 * line, 1.5 * line, size - 3 * line, size - 3 * line);
}

/** Several of one entity in a cell would otherwise look like one. No palette changes it. */
export function drawCount(context: CanvasRenderingContext2D, count: number, size: number): void {
  const height = Math.round(size * COUNT_HEIGHT);
  context.font = `bold ${height}px monospace`;
  context.textAlign = "left";
  const width = Math.min(Math.ceil(context.measureText(`${count}`).width) + 2, size);
  fill(context, BOARD.floor, size - width, size - height, width, height);
  context.fillStyle = required(PALETTE.white);
  context.fillText(`${count}`, size - width + 1, size - height / 8, width);
}
