import type { Extremes, Track } from "./history";

/** About one to every two pixels. */
const MOST_INTERVALS = 250;

/** How many ticks share a point. A power of two, so that points hold still as the run grows. */
export function strideFor(end: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(1, end / MOST_INTERVALS)));
}

/** A track up to a tick, in intervals: the first tick of each, and its extremes. */
export function intervalsOf(track: Track, end: number): { ticks: number[]; ranges: Extremes[] } {
  const stride = strideFor(end);
  const ticks = Array.from({ length: Math.floor(end / stride) + 1 }, (_, place) => place * stride);
  const ranges = ticks.map((first) => track.extremes(first, Math.min(first + stride - 1, end)));
  return { ticks, ranges };
}
