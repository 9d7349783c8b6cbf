import { isPrefix } from "../../engine/run";
import type { SavedRun } from "./savedRun";

export const MOST_EARLIER_RUNS = 20;

/** The runs and branches that can be gone back to. None is just the beginning of another. */
export class EarlierRuns {
  #runs: readonly SavedRun[] = [];

  /** Latest first. */
  get runs(): readonly SavedRun[] {
    return this.#runs;
  }

  /** It will open paused, at the last tick that was seen. */
  add(saved: SavedRun): void {
    if (saved.end === 0 && saved.run.keys.length === 0) return;
    const longer = this.#runs.find((other) => begins(saved, other));
    const latest = longer ?? { ...saved, tick: saved.end, paused: true };
    const others = this.#runs.filter((other) => !begins(other, latest));
    this.#runs = [latest, ...others].slice(0, MOST_EARLIER_RUNS);
  }

  removeWhere(unwanted: (saved: SavedRun) => boolean): void {
    this.#runs = this.#runs.filter((saved) => !unwanted(saved));
  }

  replace(runs: readonly SavedRun[]): void {
    this.#runs = runs;
  }
}

/** One's own moves are never part of a borrowed run, though they be the same. */
function begins(part: SavedRun, whole: SavedRun): boolean {
  return (
    part.end <= whole.end &&
    part.borrowed.length === whole.borrowed.length &&
    isPrefix(part.run, whole.run) &&
    whole.run.settings.slice(part.run.settings.length).every(([tick]) => tick >= part.end)
  );
}
