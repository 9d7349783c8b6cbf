import type { Borrowed } from "../timeline/borrowed";
import type { Input } from "../timeline/cursor";
import type { Replay } from "../timeline/replay";

/** All that it takes to bring a run back. */
export interface SavedRun {
  readonly seed: string;
  /** They may reach past `tick`, as after an undo. */
  readonly keys: readonly Input[];
  readonly borrowed: readonly Borrowed[];
  readonly tick: number;
  /** The last tick that has been seen. */
  readonly end: number;
  readonly paused: boolean;
}

export const MOST_EARLIER_RUNS = 20;

/** A link opens paused. But one with keys and no ticks is a run to watch from its start. */
export function runOfLink({ seed, keys, tick, player, hinted }: Replay): SavedRun {
  const all: Borrowed = { source: "link", from: 0, to: keys.length, player, hinted };
  const borrowed = keys.length > 0 ? [all] : [];
  return { seed, keys, borrowed, tick, end: tick, paused: tick > 0 || keys.length === 0 };
}

/** The runs that were left, latest first, with one more. None is just the beginning of another. */
export function withEarlier(left: readonly SavedRun[], run: SavedRun): readonly SavedRun[] {
  if (run.end === 0 && run.keys.length === 0) return left;
  const latest = left.find((other) => begins(run, other)) ?? {
    ...run,
    tick: run.end,
    paused: true,
  };
  return [latest, ...left.filter((other) => !begins(other, latest))].slice(0, MOST_EARLIER_RUNS);
}

/** One's own moves are never part of a borrowed run, though they be the same. */
function begins(part: SavedRun, whole: SavedRun): boolean {
  return (
    part.seed === whole.seed &&
    part.end <= whole.end &&
    part.borrowed.length === whole.borrowed.length &&
    part.keys.every((key, place) => key === whole.keys[place])
  );
}
