/** Draws a plot on a canvas, on the board's dark ground. */
import type { Size } from "../../model/map";
import { required } from "../../model/required";
import { BOARD, PALETTE } from "../../model/vocabulary";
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
} from "./plot";

type Context = CanvasRenderingContext2D;
type Scale = (value: number) => number;

const FONT = '11px "JetBrains Mono", monospace';
const PALE = required(PALETTE.grey);
const LETTER_WIDTH = 6.6;
const ROW = 13;
const GAP = 5;
const LEFT = 40;
const LONGEST_LABEL = 11;
/** The least room for each value along an axis. */
const SPACING = { x: 60, y: 24 };
const OPACITY = { spread: 0.22, ghost: 0.4 };

/** `ratio` is the canvas's pixels to each of the size's. */
export function drawPlot(canvas: HTMLCanvasElement, plot: Plot, size: Size, ratio: number): void {
  const context = prepared(canvas, size, ratio);
  const width = widthOf(plot, size);
  const xOf: Scale = (x) => LEFT + (width * x) / plot.span;
  const bottom = size.height - ROW - GAP;
  for (const x of multiplesWithin(0, plot.span, roundStep(plot.span, width / SPACING.x))) {
    write(context, spellValue(x), xOf(x), bottom + ROW - 2, "center");
  }
  write(context, plot.title, size.width - GAP, bottom + ROW - 2, "right", INK);
  const weights = plot.strips.reduce((total, { weight }) => total + weight, 0);
  let top = 0;
  for (const strip of plot.strips) {
    const height = (bottom * strip.weight) / weights;
    const title = top + (top > 0 ? ROW + 2 : ROW - 2);
    write(context, strip.title, GAP, title, "left", INK);
    drawStrip(context, strip, xOf, { top: title + ROW, bottom: top + height, width });
    top += height;
  }
  drawMarks(context, plot, xOf, bottom);
}

/** The value on the horizontal axis at so many pixels from the canvas's left. */
export function valueAt(plot: Plot, size: Size, offset: number): number {
  return ((offset - LEFT) * plot.span) / widthOf(plot, size);
}

/** What is left between the scale and the labels. */
function widthOf({ strips, title }: Plot, { width }: Size): number {
  const labels = strips.flatMap(({ lines }) => lines.map(({ label }) => shortened(label).length));
  const letters = Math.max(title.length + 2, ...labels);
  return Math.max(1, width - LEFT - letters * LETTER_WIDTH - 3 * GAP);
}

function prepared(canvas: HTMLCanvasElement, size: Size, ratio: number): Context {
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

function drawStrip(
  context: Context,
  strip: Strip,
  xOf: Scale,
  { top, bottom, width }: { top: number; bottom: number; width: number },
): void {
  const steps = (bottom - top) / SPACING.y;
  const [least, most] = rangeOf(strip, Math.max(4, steps));
  const yOf: Scale = (y) => bottom - ((bottom - top) * (y - least)) / (most - least);
  const round = multiplesWithin(least, most, roundStep(most - least, steps));
  for (const y of round.length > 1 ? round : [least, most]) {
    context.fillStyle = BOARD.dot;
    context.fillRect(LEFT, Math.round(yOf(y)), width, 1);
    write(context, spellValue(y), LEFT - GAP, yOf(y), "right");
  }
  for (const line of strip.lines) drawLine(context, line, xOf, yOf);

  // Where there is no room for every label, the highest lines have them.
  const ends = strip.lines
    .filter(({ ghost }) => !ghost)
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
    const label = shortened(line.label);
    // Or a grid line would strike it through.
    context.fillStyle = BOARD.floor;
    context.fillRect(x + 2 * GAP - 1, at - ROW / 2, context.measureText(label).width + 2, ROW - 1);
    write(context, label, x + 2 * GAP, at, "left", line.colour);
  }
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

function write(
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

function shortened(label: string): string {
  const letters = [...label];
  return letters.length > LONGEST_LABEL
    ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…`
    : label;
}
