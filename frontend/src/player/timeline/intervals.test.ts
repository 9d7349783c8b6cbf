import { expect, test } from "vitest";
import { Program } from "../../engine/program";
import { Simulation } from "../../engine/simulation";
import { entity, room } from "../../testing/fortresses";
import { Playback } from "../playback/playback";
import { intervalsOf, strideFor } from "./intervals";

const always = () => true;

test("what blinks in step with the intervals still shows both of its counts", () => {
  const cast = [entity("a", "transform b"), entity("b", "transform a")];
  const playback = new Playback(new Program(room(["aaa"], cast)));
  playback.transport.work(5001, always);
  const { ranges } = intervalsOf(playback.timeline.history.counts.get("a"), 5001);
  expect(new Set(ranges.map(({ least, greatest }) => `${least} to ${greatest}`))).toEqual(
    new Set(["0 to 3"]),
  );
});

test("each interval has the least and greatest of its ticks, after a branch too", () => {
  const cast = [
    entity("@", "play_move", "add m", "0-1: chance 20", "1-0: none"),
    entity("m", "move", "die", "0-1: chance 3"),
  ];
  const program = new Program(room(["@....", ".....", "....."], cast));
  const playback = new Playback(program);
  playback.transport.setAutopilot(true);
  playback.transport.work(3000, always);
  playback.transport.seek(1000);
  playback.transport.setAutopilot(false);
  playback.transport.press("R");
  playback.transport.setAutopilot(true);
  playback.transport.work(40_000, always);

  const { timeline } = playback;
  const simulation = Simulation.start(program);
  const keys = timeline.run.keys.toReversed();
  const counts = [0];
  while (simulation.state.tick < timeline.end) {
    const key = simulation.needsKey ? keys.pop() : "A";
    simulation.step(key === "A" ? null : key);
    counts.push(simulation.state.instances.length - 1);
  }
  const stride = strideFor(timeline.end);
  const { ticks, ranges } = intervalsOf(timeline.history.counts.get("m"), timeline.end);
  const parts = ticks.map((first) => counts.slice(first, first + stride));
  expect([stride, parts.flat().length]).toEqual([256, counts.length]);
  expect(ranges).toEqual(
    parts.map((part) => ({ least: Math.min(...part), greatest: Math.max(...part) })),
  );
});
