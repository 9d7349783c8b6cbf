import { expect, test } from "vitest";
import { keysText } from "../../engine/run";
import { corridor, cycling } from "../../testing/fortresses";
import { spellReplay } from "../timeline/replay";
import { MOST_EARLIER_RUNS } from "./earlierRuns";
import { followLink, replayOf } from "./links";
import { Playback } from "./playback";

const always = () => true;
const programOf = (seed: string) => corridor("a.a......", [cycling("a", "move")], { seed });
const game = corridor("@..........", [cycling("@", "play_move", "idle")]);

function played(keys: string) {
  const playback = new Playback(game);
  for (const key of keys) playback.transport.press(key);
  playback.transport.work(9, always);
  return playback;
}

function goBack(playback: Playback, place = 0) {
  playback.open(playback.earlier.runs[place]);
  playback.transport.work(0, always);
  return playback.now.simulation.frame();
}

test("each run of a random seed can be gone back to, after any number of resets", () => {
  const playback = new Playback(programOf("__RANDOM__"));
  const frames = [30, 20, 10].map((ticks) => {
    playback.transport.work(ticks, always);
    const frame = playback.now.simulation.frame();
    playback.reset();
    return frame;
  });
  playback.reset();
  expect([goBack(playback, 2), goBack(playback), goBack(playback)]).toEqual([
    frames[0],
    frames[2],
    frames[0],
  ]);
});

test("only so many runs are kept, and none that only begins another", () => {
  const random = new Playback(programOf("__RANDOM__"));
  const fixed = new Playback(programOf("1"));
  for (let ticks = MOST_EARLIER_RUNS + 5; ticks > 0; ticks--) {
    for (const playback of [random, fixed]) {
      playback.transport.work(ticks, always);
      playback.reset();
    }
  }
  expect(random.earlier.runs).toHaveLength(MOST_EARLIER_RUNS);
  expect(fixed.earlier.runs.map(({ end }) => end)).toEqual([MOST_EARLIER_RUNS + 5]);
});

test.each([
  ["another seed", (playback) => playback.reset("2")],
  ["a link", (playback) => followLink(playback, "#seed=2&keys=LL&tick=3&replay=1")],
  ["a damaged link", (playback) => followLink(playback, "#seed=2&keys=L")],
])("the moves outlast %s", (_, leave) => {
  const playback = played("RRR");
  const before = playback.now.simulation.frame();
  leave(playback);
  expect(goBack(playback)).toEqual(before);
});

test("an edit to a world that is only watched leaves no run behind", () => {
  const playback = new Playback(programOf("__RANDOM__"));
  playback.transport.work(9, always);
  playback.load(programOf("__RANDOM__"));
  expect(playback.earlier.runs).toEqual([]);
});

test("redo takes back each undo, and no more", () => {
  const playback = played("RRL");
  const ticks = ["undo", "undo", "redo", "redo", "redo"].map((name) => {
    playback.transport[name]();
    return playback.now.tick;
  });
  expect(ticks).toEqual([4, 2, 4, 6, 6]);
});

test.each([10, 3])("a link holds none of %i undone moves, and opens paused", (undone) => {
  const playback = played("RRRRRLLLLL");
  for (let move = 0; move < undone; move++) playback.transport.undo();
  const opened = new Playback(game);
  followLink(opened, `#${spellReplay(replayOf(playback))}`);
  opened.transport.work(99, always);
  expect(opened.timeline.run.keys).toHaveLength(10 - undone);
  expect([opened.now.tick, opened.transport.paused]).toEqual([playback.now.tick, true]);
});

test("a link with keys and no ticks is played from its start", () => {
  const playback = new Playback(game);
  followLink(playback, "#seed=1&keys=R3&tick=0&replay=1");
  playback.transport.work(99, always);
  expect(keysText(playback.run)).toBe("RRR");
});
