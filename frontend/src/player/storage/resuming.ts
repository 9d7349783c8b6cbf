/**
 * Keeps a page's run, and those left before it, through a reload. They are in the tab's own
 * storage, so that two tabs do not overwrite each other, and drafts keep all their room.
 */

import { readStored, tryOrNull, writeStored } from "../../ui/browser/storage";
import { digestOf } from "../../ui/digest";
import { followLink, namesExperiment } from "../playback/links";
import type { Playback } from "../playback/playback";
import type { SavedRun } from "../playback/savedRun";
import type { Borrowed } from "../timeline/borrowed";
import { replayIn, spellReplay, suits } from "../timeline/replay";
import { fingerprintOf } from "./fingerprint";

interface StoredRun {
  /** Its seed, keys and last tick seen, as a link spells them. */
  readonly replay: string;
  readonly tick: number;
  readonly paused: boolean;
  readonly borrowed: readonly Borrowed[];
}

interface Stored {
  /** The fragment of the address, which may name a replay. */
  readonly link: string;
  readonly ended: boolean;
  readonly chosenSeed: string | null;
  /** The present one, and then those that were left. */
  readonly runs: readonly StoredRun[];
}

/** Long enough for any game played by hand, so that its keys work as soon as the page is up. */
const FIRST_WORK_MS = 100;

const LEVEL_LINK = /^#level=\d+$/;

/** For a page that shows one fortress. */
export function keepRuns(playback: Playback): void {
  resume(playback, location.hash);
  storeOnLeaving(playback);
  addEventListener("hashchange", () => {
    followLink(playback, location.hash);
    markVisited();
  });
}

/** Go on with the stored run, or else follow the link and keep that run to go back to. */
export function resume(playback: Playback, link: string): void {
  const stored = tryOrNull(() => read(playback));
  // After a reload or Back, and not when the same link is opened anew.
  const cameBack = history.state?.visited === true;
  const [latest, ...earlier] = stored?.runs ?? [];
  const unfinished = link === "" && !stored?.ended;
  // The address follows the level, so a plain one leads back to any of them.
  const isSameLink = stored?.link === link || (link === "" && LEVEL_LINK.test(stored?.link ?? ""));
  if (latest && stored && isSameLink && (cameBack || unfinished) && !namesExperiment(link)) {
    playback.open(latest, stored.chosenSeed);
    playback.earlier.replace(earlier);
  } else {
    playback.earlier.replace(earlier);
    if (latest) playback.earlier.add(latest);
    followLink(playback, link);
  }
  const deadline = performance.now() + FIRST_WORK_MS;
  playback.transport.work(0, () => performance.now() < deadline);
  markVisited();
}

function storeOnLeaving(playback: Playback): void {
  addEventListener("pagehide", () => write(playback));
  // A phone may drop a hidden page with no other warning.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) write(playback);
  });
}

function markVisited(): void {
  // A sandboxed frame may refuse.
  tryOrNull(() => history.replaceState({ ...history.state, visited: true }, ""));
}

function write(playback: Playback): void {
  const stored: Stored = {
    link: location.hash,
    ended: playback.now.ended,
    chosenSeed: playback.chosenSeed,
    runs: [playback.transport.save(), ...playback.earlier.runs].map(writeRun),
  };
  writeStored(`runs.${placeOf(playback)}`, stored, "sessionStorage");
}

function writeRun({ run, end, tick, paused, borrowed }: SavedRun): StoredRun {
  return { replay: spellReplay({ run, tick: end }), tick, paused, borrowed };
}

/** Throws if there are none, or if they are damaged. */
function read(playback: Playback) {
  const stored = readStored(`runs.${placeOf(playback)}`, "sessionStorage") as unknown as Stored;
  const chosenSeed = typeof stored.chosenSeed === "string" ? stored.chosenSeed : null;
  const runs = stored.runs.map(readRun).filter(({ run }) => suits(run, playback.program.fortress));
  return { ...stored, chosenSeed, runs };
}

function readRun({ replay, tick, paused, borrowed }: StoredRun): SavedRun {
  const whole = replayIn(replay);
  const valid = Number.isInteger(tick) && borrowed.every(({ from, to }) => from < to);
  if (!whole || !valid) throw new Error("A stored run is damaged.");
  return { run: whole.run, end: whole.tick, tick, paused, borrowed };
}

/** One page serves every revision, and a run means nothing under other rules. */
function placeOf({ program: { fortress } }: Playback): string {
  return `${location.pathname}.${digestOf(fingerprintOf(fortress) + fortress.seed)}`;
}
