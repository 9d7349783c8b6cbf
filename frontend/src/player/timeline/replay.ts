/** The part of a link's fragment that names a moment: "seed=7&keys=R4D&tick=5&replay=1". */
import type { Fortress } from "../../api/types";
import { type Input, keysText, type Run, type Setting } from "../../engine/run";
import { LIMITS } from "../../model/vocabulary";
import { type Cursor, MOST_TICKS } from "./cursor";

export interface Replay {
  readonly run: Run;
  readonly tick: number;
  /** Who played the keys, as a leaderboard's link says. */
  readonly player?: string;
  /** Whether they were played with a hint. */
  readonly hinted?: boolean;
}

/** Version 2 has levels, starts, settings and the action key. A link takes the lowest it can. */
const NEWEST_VERSION = 2;
const USERNAME = /^[\p{L}\p{M}\p{N}_.-]{1,30}$/u;
const DAMAGED = "This replay link is cut off or damaged, so the run starts afresh.";

/**
 * The version comes last, so that a link that lacks it is known to be cut off, and so that it ends
 * in a digit, which no chat program takes for punctuation.
 */
export function spellReplay({ run, tick, hinted }: Replay): string {
  const keys = keysText(run).replace(
    /(.)\1{2,}/g,
    (repeated, key: string) => key + repeated.length,
  );
  const parts = new URLSearchParams({ seed: run.seed, keys, tick: `${tick}` });
  if (hinted) parts.set("hinted", "1");
  if (run.level > 1) parts.set("level", `${run.level}`);
  for (const start of run.starts) parts.append("start", start.join("."));
  for (const setting of run.settings) parts.append("set", setting.join("."));
  const isNew = ["level", "start", "set"].some((part) => parts.has(part)) || keys.includes("X");
  parts.set("replay", isNew ? "2" : "1");
  return String(parts);
}

/** Whether a fragment is a replay, even a damaged one. */
export function namesMoment(fragment: string): boolean {
  return partsOf(fragment).has("seed");
}

/** Null if the fragment names no moment. Throws a message that is fit to show. */
export function replayIn(fragment: string): Replay | null {
  const parts = partsOf(fragment);
  const seed = parts.get("seed");
  if (seed === null) return null;
  // Not Number, since a full stop or a bracket often sticks to a link in a sentence.
  const version = Number.parseInt(parts.get("replay") ?? "", 10);
  if (version > NEWEST_VERSION)
    throw new Error("This replay link was made by a newer release of the site.");
  const tick = parts.get("tick") ?? "";
  const keys = keysIn(parts.get("keys") ?? "");
  const valid = /^\d+$/.test(tick) && Number(tick) <= MOST_TICKS && [...seed].length <= LIMITS.seed;
  if (!(version >= 1) || !valid || !keys) throw new Error(DAMAGED);
  const player = USERNAME.exec(parts.get("by") ?? "")?.[0];
  return {
    run: { seed, keys, ...beginningIn(parts) },
    tick: Number(tick),
    player,
    hinted: parts.has("hinted") || undefined,
  };
}

/** Whether a fortress has the run's level, and numbers that take its starts and settings. */
export function suits({ level, starts, settings }: Run, fortress: Fortress): boolean {
  const taking = (name: string, value: number) =>
    fortress.numbers?.find(
      (number) =>
        number.name === name &&
        value >= (number.least ?? -LIMITS.number) &&
        value <= (number.most ?? LIMITS.number),
    );
  return (
    level <= 1 + (fortress.more_levels?.length ?? 0) &&
    starts.every(([name, value]) => taking(name, value)) &&
    settings.every(([, name, value]) => taking(name, value)?.slider)
  );
}

/** Why a run stopped short of the tick that it was to reach. */
export function shortfallOf(reached: Cursor, tick: number): string {
  return reached.ended ? `The run ends before tick ${tick}.` : "These keys do not reach that tick.";
}

export function partsOf(fragment: string): URLSearchParams {
  return new URLSearchParams(fragment.replace(/^#/, ""));
}

function beginningIn(parts: URLSearchParams): Pick<Run, "level" | "starts" | "settings"> {
  const [level] = fieldsIn(parts.get("level") ?? "1", /^([1-9]\d*)$/);
  const starts = parts.getAll("start").map((text) => {
    const [name = "", value] = fieldsIn(text, /^([^.]+)\.(-?\d+)$/);
    return [name, Number(value)] as const;
  });
  const settings = parts.getAll("set").map((text): Setting => {
    const [tick, name = "", value] = fieldsIn(text, /^(\d+)\.([^.]+)\.(-?\d+)$/);
    return [Number(tick), name, Number(value)];
  });
  return { level: Number(level), starts, settings: settings.sort(([a], [b]) => a - b) };
}

function fieldsIn(text: string, pattern: RegExp): string[] {
  const found = pattern.exec(text);
  if (!found) throw new Error(DAMAGED);
  return found.slice(1);
}

function keysIn(text: string): Input[] | null {
  const keys: Input[] = [];
  for (const [, key, count] of text.matchAll(/([UDLR.XA])(\d+)?|./gs)) {
    const start = keys.length;
    const length = keys.length + Number(count ?? 1);
    if (!key || length > MOST_TICKS) return null;
    keys.length = length;
    keys.fill(key as Input, start);
  }
  return keys;
}
