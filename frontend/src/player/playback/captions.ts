/** What is said of a run as a whole: whose it is, and how it ended. */
import { AUTOPILOT } from "../../engine/run";
import { ENDS } from "../../model/vocabulary";
import { counted } from "../../model/wording";
import { type Borrowed, borrowedAt } from "../timeline/borrowed";
import { MOST_TICKS } from "../timeline/cursor";
import { outcomeOf } from "../timeline/progress";
import type { Playback } from "./playback";
import type { SavedRun } from "./savedRun";

export function describeRun({ run: { seed, keys, level }, end }: SavedRun): string {
  const length = keys.length > 0 ? counted(keys.length, "move") : `tick ${end}`;
  return `${length}${level > 1 ? ` of level ${level}` : ""}, with seed ${seed}`;
}

/** Said for as long as the moves on show are a link's, and the player has added none. */
export function replayCaption({ timeline, now }: Playback): string | null {
  const keys = borrowedAt(timeline.borrowed, Math.max(1, now.moves));
  if (keys?.source !== "link") return null;
  const whose = keys.player ? `${keys.player}'s run` : "A shared run";
  return `${whose}${keys.hinted ? ", made with a hint" : ""}.`;
}

export function endingOf(playback: Playback): { title: string; reason: string } {
  const { simulation, state } = playback.now;
  const { status } = simulation;
  if (status === "running") {
    const reason = `A run in the browser lasts ${counted(MOST_TICKS, "tick")}.`;
    return { title: "The end", reason };
  }
  if (status !== "won" && status !== "lost") return ENDS[status];
  const other = lastMover(playback);
  const title = other ? `${other} ${status === "won" ? "wins" : "loses"}` : ENDS[status].title;
  return { title, reason: outcomeOf(state, status === "won" ? "win" : "lose") };
}

/** Null if it is the one at the screen. */
export function lastMover({ timeline, now }: Playback): string | null {
  const keys = borrowedAt(timeline.borrowed, now.moves);
  if (keys) return nameOf(keys);
  return timeline.run.keys[now.moves - 1] === AUTOPILOT ? "Autopilot" : null;
}

function nameOf({ source, player }: Borrowed): string {
  return source === "solver" ? "The solver" : (player ?? "The shared run");
}
