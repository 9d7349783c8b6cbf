/** What a chart shows, and the sums that lay it out. It knows no canvas and no run. */
import { required } from "../../model/required";
import { PALETTE } from "../../model/vocabulary";

export interface Line {
  /** Written at its end. */
  readonly label: string;
  readonly colour: string;
  /** As a canvas takes it. */
  readonly dash: readonly number[];
  readonly x: readonly number[];
  readonly y: readonly number[];
  /** Shaded round it. */
  readonly spread?: { readonly low: readonly number[]; readonly high: readonly number[] };
  /** Drawn thin and pale, for comparison, and with no label. */
  readonly ghost?: boolean;
}

/** Lines that share a vertical scale. */
export interface Strip {
  readonly title: string;
  readonly lines: readonly Line[];
  readonly dots?: readonly { readonly x: number; readonly y: number; readonly colour: string }[];
  /** Its share of the height. */
  readonly weight: number;
}

/** Strips, one above another, on a horizontal axis that runs up to `span`. */
export interface Plot {
  readonly title: string;
  /** Where the axis starts, if not at 0. */
  readonly from?: number;
  readonly span: number;
  readonly strips: readonly Strip[];
  readonly marks: readonly { readonly x: number; readonly label: string }[];
  /** Short signs, written just above the horizontal axis. */
  readonly notes?: Plot["marks"];
  /** Where a cursor stands, if anywhere. */
  readonly present: number | null;
}

/** For what has no colour of its own. */
export const INK = required(PALETTE.white);

const PLAIN_DASHES = [[], [7, 4], [2, 3]];
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** A different pattern for every place, so that no line is known by its colour alone. */
export function dashAt(place: number): number[] {
  const kinds = PLAIN_DASHES.length;
  const dots = Array.from({ length: Math.floor(place / kinds) }, () => [2, 3]);
  return PLAIN_DASHES[place] ?? [7 + 5 * (place % kinds), 3, ...dots.flat()];
}

/** The least whole step, of 1, 2 or 5 and noughts, that crosses a length in so many steps. */
export function roundStep(length: number, steps: number): number {
  const rough = Math.max(1, length / Math.max(1, steps));
  const unit = 10 ** Math.floor(Math.log10(rough));
  return unit * ([1, 2, 5].find((digit) => digit * unit >= rough) ?? 10);
}

export function multiplesWithin(least: number, most: number, step: number): number[] {
  const first = Math.ceil(least / step);
  const length = Math.floor(most / step) - first + 1;
  return Array.from({ length }, (_, place) => (first + place) * step);
}

/** It holds 0 and every point, and ends at round values so that it seldom changes. */
export function rangeOf({ lines, dots = [] }: Strip, steps: number): [least: number, most: number] {
  let least = 0;
  let most = 1;
  const ofLines = lines.flatMap(({ y, spread }) => (spread ? [spread.low, spread.high] : [y]));
  for (const values of [...ofLines, dots.map(({ y }) => y)]) {
    for (const value of values) {
      if (value < least) least = value;
      if (value > most) most = value;
    }
  }
  const step = roundStep(most - least, steps);
  return [Math.floor(least / step) * step, Math.ceil(most / step) * step];
}

/** Less its points that are NaN. */
export function withoutGaps(line: Line): Line {
  const { x, y, spread } = line;
  if (!y.some(Number.isNaN)) return line;
  const known = (values: readonly number[]) => values.filter((_, at) => !Number.isNaN(y[at]));
  const band = spread && { low: known(spread.low), high: known(spread.high) };
  return { ...line, x: known(x), y: known(y), spread: band };
}

export function spellValue(value: number): string {
  return Math.abs(value) < 10_000 ? `${value}` : COMPACT.format(value);
}

/** Places near those wanted, which must ascend, a `gap` apart and between the bounds. */
export function spreadOut(wanted: readonly number[], gap: number, from: number, to: number) {
  let last = from - gap;
  return wanted.map((place, number) => {
    const roomForTheRest = to - (wanted.length - 1 - number) * gap;
    last = Math.min(Math.max(place, last + gap), roomForTheRest);
    return last;
  });
}
