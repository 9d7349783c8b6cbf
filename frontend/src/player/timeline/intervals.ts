import type { Extremes } from "./populations";
import type { Timeline } from "./timeline";

/** About one to a pixel. */
const MOST_INTERVALS = 500;

/** How many ticks share a point. A power of two, so that points hold still as the run grows. */
export function strideFor(end: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(1, end / MOST_INTERVALS)));
}

/** A run in intervals: the first tick of each and, for each entity, its extremes in each. */
export function intervalsOf({ populations, end, program }: Timeline): {
  ticks: number[];
  ranges: Extremes[][];
} {
  const stride = strideFor(end);
  const ticks = Array.from({ length: Math.floor(end / stride) + 1 }, (_, place) => place * stride);
  const ranges = program.entities.map((entity) =>
    ticks.map((first) => populations.extremes(first, Math.min(first + stride - 1, end), entity)),
  );
  return { ticks, ranges };
}
