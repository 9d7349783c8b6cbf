import type { PlayedRun } from "../api/types";

export type Key = "U" | "D" | "L" | "R" | ".";
export const SKIP = ".";
/** In place of a key, for a tick that was left to autopilot. */
export const AUTOPILOT = "A";
export type Input = Key | typeof AUTOPILOT;

/** All that decides a run, besides its fortress. */
export interface Run {
  readonly seed: string;
  /** One for each tick that needs a key. */
  readonly keys: readonly Input[];
}

export function newRun(seed: string): Run {
  return { seed, keys: [] };
}

/** A copy that holds only its first so many keys. */
export function firstMoves(run: Run, moves: number): Run {
  return { ...run, keys: run.keys.slice(0, moves) };
}

/** Whether they are the same run until a key is taken. */
export function startsAlike(a: Run, b: Run): boolean {
  return a.seed === b.seed;
}

/** Whether `whole` is `part`, perhaps played further. */
export function isPrefix(part: Run, whole: Run): boolean {
  return startsAlike(part, whole) && part.keys.every((key, place) => key === whole.keys[place]);
}

export function isSameRun(a: Run, b: Run): boolean {
  return a.keys.length === b.keys.length && isPrefix(a, b);
}

export function keysText({ keys }: Run): string {
  return keys.join("");
}

/** As the API and the browser's storage have it. */
export function runToJson(run: Run): PlayedRun {
  return { seed: run.seed, inputs: keysText(run) };
}

export function runFromJson({ seed, inputs }: PlayedRun): Run {
  return { seed, keys: [...inputs] as Input[] };
}
