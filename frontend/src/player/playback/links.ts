import type { Borrowed } from "../timeline/borrowed";
import { type Replay, replayIn, suits } from "../timeline/replay";
import type { Playback } from "./playback";
import type { SavedRun } from "./savedRun";

const UNSUITED =
  "This replay link needs a level or a number that this fortress lacks, so the run starts afresh.";

/** What a link to the present moment carries. */
export function replayOf({ run, now }: Playback): Replay {
  return { run, tick: now.tick };
}

/** Even a damaged one. */
export function namesExperiment(fragment: string): boolean {
  return /(^#?|&)seeds=/.test(fragment);
}

/** Go to the moment, the level or the experiment that a link's fragment names, if it names one. */
export function followLink(playback: Playback, fragment: string): void {
  if (namesExperiment(fragment)) {
    playback.experimentLink = fragment;
    playback.changes.announce();
    return;
  }
  // In a draft's link, it follows the fortress.
  const level = /^#?(?:[\w.-]+&)?level=(\d+)\W*$/.exec(fragment)?.[1];
  if (level) openLevel(playback, Number(level));
  else openReplay(playback, fragment);
}

/** As if it were chosen from the list: with the fortress's own seed, and ready to be played. */
function openLevel(playback: Playback, level: number): void {
  const exists = level >= 1 && level <= playback.program.levelCount;
  playback.chooseLevel(exists ? level : 1);
  if (!exists) playback.transport.pause(`There is no level ${level}, so this is the first.`);
}

function openReplay(playback: Playback, fragment: string): void {
  const { transport } = playback;
  let replay: Replay | null;
  try {
    replay = replayIn(fragment);
    if (replay && !suits(replay.run, playback.program.fortress)) throw new Error(UNSUITED);
  } catch (error) {
    playback.reset();
    transport.pause((error as Error).message);
    return;
  }
  if (!replay) return;
  transport.stopAutopilot();
  playback.open(savedRunOf(replay), replay.run.seed);
}

/** A link opens paused. But one with keys and no ticks is a run to watch from its start. */
function savedRunOf({ run, tick, player, hinted }: Replay): SavedRun {
  const moves = run.keys.length;
  const all: Borrowed = { source: "link", from: 0, to: moves, player, hinted };
  const borrowed = moves > 0 ? [all] : [];
  return { run, borrowed, tick, end: tick, paused: tick > 0 || moves === 0 };
}
