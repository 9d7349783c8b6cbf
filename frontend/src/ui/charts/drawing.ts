/** Draws a plot on a canvas, on the board's dark ground. */
import type { Size } from "../../model/map";
import { required } from "../../model/required";
import { BOARD } from "../../model/vocabulary";
import { type Context, GAP, LEFT, LETTER_WIDTH, PALE, prepared, ROW, write } from "./pen";
import {
  INK,
  type Line,
  multiplesWithin,
  type Plot,
  rangeOf,
  roundStep,
  type Strip,
  spellValue,
  spreadOut,
  withoutGaps,
} from "./plot";

type Scale = (value: number) => number;

const DOT = 4;
const LABELS_SHARE = 0.26; // of the width
const LEAST_LABEL = 11; // letters
/** The least room for each value along an axis. */
const SPACING = { x: 60, y: 24 };
const OPACITY = { spread: 0.22, ghost: 0.4 };

/** Returns the scales by which it has placed values on the canvas. */
export function drawPlot(canvas: HTMLCanvasElement, plot: Plot, size: Size, ratio: number) {
  const context = prepared(canvas, size, ratio);
  const width = widthOf(plot, size);
  const { from = 0, span } = plot;
  const xOf: Scale = (x) => LEFT + (width * (x - from)) / (span - from);
  const bottom = size.height - ROW - GAP;
  for (const x of multiplesWithin(from, span, roundStep(span - from, width / SPACING.x))) {
    write(context, spellValue(x), xOf(x), bottom + ROW - 2, "center");
  }
  write(context, plot.title, size.width - GAP, bottom + ROW - 2, "right", INK);
  const weights = plot.strips.reduce((total, { weight }) => total + weight, 0);
  const yOfStrips: Scale[] = [];
  let top = 0;
  for (const strip of plot.strips) {
    const height = (bottom * strip.weight) / weights;
    const title = top + (top > 0 ? ROW + 2 : ROW - 2);
    write(context, strip.title, GAP, title, "left", INK);
    yOfStrips.push(
      drawStrip(context, strip, xOf, { top: title + ROW, bottom: top + height, width }, size.width),
    );
    top += height;
  }
  drawMarks(context, plot, xOf, bottom);
  for (const { x, label } of plot.notes ?? [])
    write(context, label, xOf(x) + 2 * GAP, bottom - GAP, "left", INK);
  return { xOf, yOfStrips };
}

/** The value on the horizontal axis at so many pixels from the canvas's left. */
export function valueAt(plot: Plot, size: Size, offset: number): number {
  return ((offset - LEFT) * plot.span) / widthOf(plot, size);
}

/** What is left between the scale and the labels. */
function widthOf({ strips, title }: Plot, { width }: Size): number {
  const labels = strips.flatMap(({ lines }) => lines.map(({ label }) => shortened(label, width)));
  const letters = Math.max(title.length + 2, ...labels.map(({ length }) => length));
  return Math.max(1, width - LEFT - letters * LETTER_WIDTH - 3 * GAP);
}

function drawStrip(
  context: Context,
  strip: Strip,
  xOf: Scale,
  { top, bottom, width }: { top: number; bottom: number; width: number },
  canvasWidth: number,
): Scale {
  const steps = (bottom - top) / SPACING.y;
  const [least, most] = rangeOf(strip, Math.max(4, steps));
  const yOf: Scale = (y) => bottom - ((bottom - top) * (y - least)) / (most - least);
  const round = multiplesWithin(least, most, roundStep(most - least, steps));
  for (const y of round.length > 1 ? round : [least, most]) {
    context.fillStyle = BOARD.dot;
    context.fillRect(LEFT, Math.round(yOf(y)), width, 1);
    write(context, spellValue(y), LEFT - GAP, yOf(y), "right");
  }
  for (const { x, y, colour } of strip.dots ?? []) {
    context.fillStyle = colour;
    context.fillRect(xOf(x) - DOT / 2, yOf(y) - DOT / 2, DOT, DOT);
  }
  const lines = strip.lines.map(withoutGaps);
  for (const line of lines) drawLine(context, line, xOf, yOf);

  // Where there is no room for every label, the highest lines have them.
  const ends = lines
    .filter(({ ghost, label, x }) => !ghost && label && x.length > 0)
    .map((line) => ({ line, x: xOf(required(line.x.at(-1))), y: yOf(required(line.y.at(-1))) }))
    .sort((a, b) => a.y - b.y)
    .slice(0, 2 + Math.floor((bottom - top) / ROW));
  const wanted = ends.map(({ y }) => y);
  const places = spreadOut(wanted, ROW, top - ROW, bottom);
  for (const [place, { line, x, y }] of ends.entries()) {
    const at = required(places[place]);
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x + 2 * GAP - 2, at);
    stroke(context, line.colour, 0.6, []);
    const label = shortened(line.label, canvasWidth);
    // Or a grid line would strike it through.
    context.fillStyle = BOARD.floor;
    context.fillRect(x + 2 * GAP - 1, at - ROW / 2, context.measureText(label).width + 2, ROW - 1);
    write(context, label, x + 2 * GAP, at, "left", line.colour);
  }
  return yOf;
}

function drawLine(context: Context, line: Line, xOf: Scale, yOf: Scale): void {
  const { x, y, spread, ghost, colour } = line;
  const trace = (xs: readonly number[], ys: readonly number[]) => {
    for (const [place, at] of xs.entries()) context.lineTo(xOf(at), yOf(required(ys[place])));
  };
  if (spread && !ghost) {
    context.beginPath();
    trace(x, spread.high);
    trace(x.toReversed(), spread.low.toReversed());
    context.globalAlpha = OPACITY.spread;
    context.fillStyle = colour;
    context.fill();
  }
  context.beginPath();
  trace(x, y);
  context.globalAlpha = ghost ? OPACITY.ghost : 1;
  stroke(context, colour, ghost ? 1 : 1.75, line.dash);
  context.globalAlpha = 1;
}

/** Of marks that crowd each other, the latest has its label. */
function drawMarks(context: Context, { marks, present }: Plot, xOf: Scale, bottom: number): void {
  let free = Number.POSITIVE_INFINITY;
  context.beginPath();
  for (const { x, label } of marks.toReversed()) {
    context.moveTo(xOf(x), ROW + GAP);
    context.lineTo(xOf(x), bottom);
    const half = (label.length * LETTER_WIDTH) / 2;
    const middle = Math.max(xOf(x), LEFT + 2 * GAP + half);
    if (middle + half > free) continue;
    write(context, label, middle, ROW - 2, "center", INK);
    free = middle - half - GAP;
  }
  stroke(context, PALE, 1, [1, 2]);
  context.fillStyle = BOARD.wall_top;
  if (present !== null) context.fillRect(xOf(present) - 1, ROW + GAP, 2, bottom - ROW - GAP);
}

function stroke(context: Context, colour: string, width: number, dash: Line["dash"]): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash([...dash]);
  context.stroke();
}

function shortened(label: string, canvasWidth: number): string {
  const most = Math.max(LEAST_LABEL, Math.floor((LABELS_SHARE * canvasWidth) / LETTER_WIDTH));
  const letters = [...label];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : label;
}
