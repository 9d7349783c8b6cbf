/** The part of a link's fragment that names a moment: "seed=7&keys=R4D&tick=5&replay=1". */
import { type Input, keysText, type Run } from "../../engine/run";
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

const VERSION = 1;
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
  parts.set("replay", `${VERSION}`);
  return String(parts);
}

/** Null if the fragment names no moment. Throws a message that is fit to show. */
export function replayIn(fragment: string): Replay | null {
  const parts = new URLSearchParams(fragment.replace(/^#/, ""));
  const seed = parts.get("seed");
  if (seed === null) return null;
  // Not Number, since a full stop or a bracket often sticks to a link in a sentence.
  const version = Number.parseInt(parts.get("replay") ?? "", 10);
  if (version > VERSION)
    throw new Error("This replay link was made by a newer release of the site.");
  const tick = parts.get("tick") ?? "";
  const keys = keysIn(parts.get("keys") ?? "");
  const valid = /^\d+$/.test(tick) && Number(tick) <= MOST_TICKS && [...seed].length <= LIMITS.seed;
  if (version !== VERSION || !valid || !keys) throw new Error(DAMAGED);
  const player = USERNAME.exec(parts.get("by") ?? "")?.[0];
  return {
    run: { seed, keys },
    tick: Number(tick),
    player,
    hinted: parts.has("hinted") || undefined,
  };
}

/** Why a run stopped short of the tick that it was to reach. */
export function shortfallOf(reached: Cursor, tick: number): string {
  return reached.ended ? `The run ends before tick ${tick}.` : "These keys do not reach that tick.";
}

function keysIn(text: string): Input[] | null {
  const keys: Input[] = [];
  for (const [, key, count] of text.matchAll(/([UDLR.A])(\d+)?|./gs)) {
    const start = keys.length;
    const length = keys.length + Number(count ?? 1);
    if (!key || length > MOST_TICKS) return null;
    keys.length = length;
    keys.fill(key as Input, start);
  }
  return keys;
}
