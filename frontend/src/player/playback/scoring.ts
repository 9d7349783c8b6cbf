import { AUTOPILOT, newRun, startsAlike } from "../../engine/run";
import { RANDOM_SEED } from "../../model/vocabulary";
import { borrowedWithin } from "../timeline/borrowed";
import type { Playback } from "./playback";

/** Why a win cannot go on its game's leaderboard, or null if it can. */
export function whyNoScore({ program, timeline, now, run }: Playback): string | null {
  const { seed } = program.fortress;
  const [borrowed] = borrowedWithin(timeline.borrowed, now.moves);
  if (!program.playable) return "it has no player";
  if (seed === RANDOM_SEED) return "a game with a random seed has no leaderboard";
  if (borrowed) {
    const moves = borrowed.from === 0 && borrowed.to === now.moves ? "these moves" : "some moves";
    return borrowed.source === "link" ? `${moves} came from a link` : `the solver made ${moves}`;
  }
  if (run.keys.includes(AUTOPILOT)) return "autopilot was used";
  if (run.starts.length + run.settings.length > 0) return "a number was set by hand";
  return startsAlike(run, newRun(seed, run.level)) ? null : "only the maker's seed counts";
}
