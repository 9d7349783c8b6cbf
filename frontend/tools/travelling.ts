/** Opens a link to a run, and goes back through it with the X-ray on. */
import type { Fortress } from "../src/api/types";
import { Program } from "../src/engine/program";
import { type Run, runFromJson } from "../src/engine/run";
import { followLink } from "../src/player/playback/links";
import { Playback } from "../src/player/playback/playback";
import { spellReplay } from "../src/player/timeline/replay";

export interface TravelRequest extends Pick<Run, "level" | "starts" | "settings"> {
  task: "travel";
  fortress: Fortress;
  seed: string;
  ticks: number;
  inputs: string;
}

/** Each tick's frame, and what the X-ray says of one instance's parts there. */
export function travel({ fortress, ticks, level, starts, settings, ...keyed }: TravelRequest) {
  const playback = new Playback(new Program(fortress));
  const run = { ...runFromJson(keyed), level, starts, settings };
  followLink(playback, spellReplay({ run, tick: ticks }));
  playback.transport.work(0, () => true);
  const moments = [];
  for (let tick = playback.timeline.end; tick >= 0; tick--) {
    playback.transport.seek(tick);
    const { instances } = playback.state;
    playback.inspector.examine(instances[tick % instances.length] ?? null);
    const findings = playback.inspector.subject?.trial?.findings ?? [];
    const parts = findings.map(({ rule, held, reason }, place) => {
      const earlier = findings.slice(0, place).filter((other) => other.rule === rule);
      const part = rule.parts[earlier.length]?.definition;
      return { part, held, reason };
    });
    moments.unshift({ frame: playback.now.simulation.frame(), parts });
  }
  return moments;
}
