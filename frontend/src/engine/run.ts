import type { PlayedRun, RunRequest } from "../api/types";

export type Key = "U" | "D" | "L" | "R" | "." | "X";
export const SKIP = ".";
export const ACTION_KEY = "X";
/** In place of a key, for a tick that was left to autopilot. */
export const AUTOPILOT = "A";
export type Input = Key | typeof AUTOPILOT;

/** A watcher set a slider, just after this tick. */
export type Setting = readonly [tick: number, name: string, value: number];

/** All that decides a run, besides its fortress. */
export interface Run {
  readonly seed: string;
  /** One for each tick that needs a key. */
  readonly keys: readonly Input[];
  /** From 1. */
  readonly level: number;
  /** For world numbers, in place of their own. */
  readonly starts: readonly (readonly [name: string, value: number])[];
  /** In the order of their ticks. */
  readonly settings: readonly Setting[];
}

export function newRun(seed: string, level = 1): Run {
  return { seed, keys: [], level, starts: [], settings: [] };
}

/** A copy that holds only its first so many keys. */
export function firstMoves(run: Run, moves: number): Run {
  return { ...run, keys: run.keys.slice(0, moves), settings: [...run.settings] };
}

/** A copy as it stood at a tick, by which so many keys had been taken. */
export function runUpTo(run: Run, moves: number, tick: number): Run {
  return { ...firstMoves(run, moves), settings: run.settings.filter(([at]) => at <= tick) };
}

/** Whether they are the same run until a key is taken or a slider is set. */
export function startsAlike(a: Run, b: Run): boolean {
  return a.seed === b.seed && a.level === b.level && a.starts.join() === b.starts.join();
}

/** Whether `whole` is `part`, perhaps played further. */
export function isPrefix(part: Run, whole: Run): boolean {
  return (
    startsAlike(part, whole) &&
    part.keys.every((key, place) => key === whole.keys[place]) &&
    part.settings.every((setting, place) => setting.join() === whole.settings[place]?.join())
  );
}

export function isSameRun(a: Run, b: Run): boolean {
  return (
    a.keys.length === b.keys.length && a.settings.length === b.settings.length && isPrefix(a, b)
  );
}

export function keysText({ keys }: Run): string {
  return keys.join("");
}

/** As the solver and the leaderboard take it. What has its default is left out. */
export function runToRequest(run: Run): RunRequest {
  return {
    ...runToJson(run),
    ...(run.starts.length > 0 && { numbers: Object.fromEntries(run.starts) }),
  };
}

/** As the API and the browser's storage have it. */
export function runToJson(run: Run): PlayedRun {
  return { seed: run.seed, inputs: keysText(run), ...(run.level > 1 && { level: run.level }) };
}

export function runFromJson({ seed, inputs, level }: PlayedRun): Run {
  return { ...newRun(seed, level), keys: [...inputs] as Input[] };
}
