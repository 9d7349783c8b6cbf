/** Draws a grid of values on a canvas, the larger the brighter. */
import type { Size } from "../../model/map";
import { BOARD } from "../../model/vocabulary";
import { GAP, LEFT, LETTER_WIDTH, prepared, ROW, write } from "./pen";
import { INK, spellValue } from "./plot";

interface Axis {
  readonly title: string;
  readonly values: readonly number[];
}

export interface HeatMap {
  readonly title: string;
  readonly across: Axis;
  readonly up: Axis;
  /** By column and then row. NaN leaves one blank. */
  readonly cells: readonly (readonly number[])[];
  /** The column and row of the cell that has a frame. */
  readonly chosen: readonly number[];
  spell(value: number): string;
  /** A sign for a cell, which shows even where its value has no room. */
  markAt(column: number, row: number): string;
}

const TOP = 3 * ROW;
const KEY_WIDTH = 60;

/** Returns a function from a place on the canvas to the nearest column and row. */
export function drawHeatMap(canvas: HTMLCanvasElement, map: HeatMap, size: Size, ratio: number) {
  const context = prepared(canvas, size, ratio);
  const { across, up, cells, chosen } = map;
  const bottom = size.height - 2 * ROW - GAP;
  const width = (size.width - LEFT - 2 * GAP) / across.values.length;
  const height = (bottom - TOP) / up.values.length;
  const boxOf = (column = 0, row = 0) =>
    [LEFT + column * width, bottom - (row + 1) * height, width, height] as const;
  const known = cells.flat().filter((value) => !Number.isNaN(value));
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const hasRoom = known.every((value) => (map.spell(value).length + 1) * LETTER_WIDTH < width);
  for (const [column, values] of cells.entries()) {
    for (const [row, value] of values.entries()) {
      if (Number.isNaN(value)) continue;
      const share = (value - least) / (most - least || 1);
      const [x, y] = boxOf(column, row);
      context.fillStyle = shade(share);
      context.fillRect(x, y, width + 0.5, height + 0.5);
      const ink = share > 0.5 ? BOARD.floor : INK;
      const figure = hasRoom && height > ROW ? map.spell(value) : "";
      write(
        context,
        figure + map.markAt(column, row),
        x + width / 2,
        y + height / 2,
        "center",
        ink,
      );
    }
  }
  context.strokeStyle = INK;
  context.lineWidth = 2;
  context.strokeRect(...boxOf(...chosen));

  for (const [column, value] of spaced(across.values, width, 6 * LETTER_WIDTH)) {
    write(context, spellValue(value), LEFT + (column + 0.5) * width, bottom + ROW - 2, "center");
  }
  for (const [row, value] of spaced(up.values, height, ROW)) {
    write(context, spellValue(value), LEFT - GAP, bottom - (row + 0.5) * height, "right");
  }
  write(context, map.title, GAP, ROW - 2, "left", INK);
  write(context, `↑ ${up.title}`, GAP, 2 * ROW + 2, "left");
  write(context, `${across.title} →`, size.width - GAP, size.height - ROW / 2 - 2, "right");
  if (known.length > 0)
    drawKey(context, map.spell(least), map.spell(most), size.height - ROW / 2 - 2);

  const within = (place: number, { values }: Axis) =>
    Math.max(0, Math.min(values.length - 1, Math.floor(place)));
  return (x: number, y: number) => [
    within((x - LEFT) / width, across),
    within((bottom - y) / height, up),
  ];
}

function drawKey(context: CanvasRenderingContext2D, least: string, most: string, y: number): void {
  const left = 2 * GAP + least.length * LETTER_WIDTH;
  write(context, least, GAP, y, "left");
  for (let x = 0; x < KEY_WIDTH; x++) {
    context.fillStyle = shade(x / (KEY_WIDTH - 1));
    context.fillRect(left + x, y - 4, 1.5, 8);
  }
  write(context, most, left + KEY_WIDTH + GAP, y, "left");
}

/** As many of the values, with their places, as have room. */
function spaced(values: readonly number[], cell: number, room: number): [number, number][] {
  return [...values.entries()].filter(([place]) => place % Math.ceil(room / cell) === 0);
}

function shade(share: number): string {
  return `oklch(${28 + 62 * share}% 0.13 ${280 - 185 * share})`;
}
