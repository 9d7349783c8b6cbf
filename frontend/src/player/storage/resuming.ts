/**
 * Keeps a page's run, and those left before it, through a reload. They are in the tab's own
 * storage, so that two tabs do not overwrite each other, and drafts keep all their room.
 */
import { readStored, tryOrNull, writeStored } from "../../ui/browser/storage";
import type { Playback } from "../playback/playback";
import { type SavedRun, withEarlier } from "../playback/saved";
import type { Borrowed } from "../timeline/borrowed";
import { replayIn, spellReplay } from "../timeline/replay";
import { fingerprintOf } from "./fingerprint";

interface StoredRun {
  /** Its seed, keys and last tick seen, as a link spells them. */
  readonly replay: string;
  readonly tick: number;
  readonly paused: boolean;
  readonly borrowed: readonly Borrowed[];
}

interface Stored {
  readonly fortress: string;
  /** The fragment of the address, which may name a replay. */
  readonly link: string;
  readonly ended: boolean;
  readonly chosenSeed: string | null;
  /** The present one, and then those that were left. */
  readonly runs: readonly StoredRun[];
}

/** Long enough for any game played by hand, so that its keys work as soon as the page is up. */
const FIRST_WORK_MS = 100;

/** For a page that shows one fortress. */
export function keepRuns(playback: Playback): void {
  resume(playback, location.hash);
  storeOnLeaving(playback);
  addEventListener("hashchange", () => {
    playback.follow(location.hash);
    markVisited();
  });
}

/** Go on with the stored run, or else follow the link and keep that run to go back to. */
export function resume(playback: Playback, link: string): void {
  const stored = tryOrNull(() => read(playback));
  // After a reload or Back, and not when the same link is opened anew.
  const cameBack = history.state?.visited === true;
  const [run, ...left] = stored?.runs ?? [];
  if (run && stored?.link === link && (cameBack || (link === "" && !stored.ended))) {
    playback.chosenSeed = stored.chosenSeed;
    playback.open(run);
    playback.left = left;
  } else {
    if (run) playback.left = withEarlier(left, run);
    playback.follow(link);
  }
  const deadline = performance.now() + FIRST_WORK_MS;
  playback.work(0, () => performance.now() < deadline);
  markVisited();
}

/** Returns a function that stops it. */
export function storeOnLeaving(playback: Playback): () => void {
  const staying = new AbortController();
  addEventListener("pagehide", () => write(playback), staying);
  // A phone may drop a hidden page with no other warning.
  document.addEventListener("visibilitychange", () => document.hidden && write(playback), staying);
  return () => staying.abort();
}

function markVisited(): void {
  // A sandboxed frame may refuse.
  tryOrNull(() => history.replaceState({ ...history.state, visited: true }, ""));
}

function write(playback: Playback): void {
  const stored: Stored = {
    fortress: identityOf(playback),
    link: location.hash,
    ended: playback.now.ended,
    chosenSeed: playback.chosenSeed,
    runs: [playback.saved, ...playback.left].map(({ seed, keys, end, tick, paused, borrowed }) => {
      return { replay: spellReplay({ seed, keys, tick: end }), tick, paused, borrowed };
    }),
  };
  writeStored(`runs.${location.pathname}`, stored, "sessionStorage");
}

/** Null if the runs are of another fortress. Throws if they are damaged. */
function read(playback: Playback) {
  const stored = readStored(`runs.${location.pathname}`, "sessionStorage") as unknown as Stored;
  if (stored.fortress !== identityOf(playback)) return null;
  const chosenSeed = typeof stored.chosenSeed === "string" ? stored.chosenSeed : null;
  return { ...stored, chosenSeed, runs: stored.runs.map(readRun) };
}

function readRun({ replay, tick, paused, borrowed }: StoredRun): SavedRun {
  const whole = replayIn(replay);
  const valid = Number.isInteger(tick) && borrowed.every(({ from, to }) => from < to);
  if (!whole || !valid) throw new Error("A stored run is damaged.");
  return { seed: whole.seed, keys: whole.keys, end: whole.tick, tick, paused, borrowed };
}

function identityOf({ program: { fortress } }: Playback): string {
  return `${fingerprintOf(fortress)} ${fortress.seed}`;
}
