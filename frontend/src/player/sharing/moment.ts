import { replayOf } from "../playback/links";
import type { Playback } from "../playback/playback";
import { isHinted } from "../scores/hinted";
import type { Replay } from "../timeline/replay";
import type { Timeline } from "../timeline/timeline";
import type { FortressAddress } from "./address";

/** What the Share menu offers. It stays as it was when the menu opened, even if the run goes on. */
export interface Moment {
  readonly timeline: Timeline;
  readonly replay: Replay;
}

export function momentOf(playback: Playback, address: FortressAddress): Moment {
  const replay = replayOf(playback);
  const hinted = replay.run.keys.length > 0 && isHinted(playback.program, address);
  return { timeline: playback.timeline, replay: { ...replay, hinted } };
}
