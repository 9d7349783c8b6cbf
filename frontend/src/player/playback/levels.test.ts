import { expect, test } from "vitest";
import { Program } from "../../engine/program";
import { cycling, room } from "../../testing/fortresses";
import { spellReplay } from "../timeline/replay";
import { followLink, replayOf } from "./links";
import { Playback } from "./playback";
import { whyNoScore } from "./scoring";

const { map, instances } = room(["..@.."], []);
const PROGRAM = new Program(
  room(["@."], [cycling("@", "play_move")], {
    version: 2,
    numbers: [{ name: "heat", start: 1, least: -5, most: 9, shown: false, slider: true }],
    more_levels: [{ map, instances, name: "", notes: "" }],
  }),
);

function played(): Playback {
  const playback = new Playback(PROGRAM);
  playback.chooseLevel(2);
  playback.transport.press("R");
  playback.transport.setSlider("heat", 3);
  playback.transport.setSlider("heat", -4);
  playback.transport.press("X");
  return playback;
}

test("a link carries the level, the sliders and the action key", () => {
  const playback = played();
  const link = spellReplay(replayOf(playback));
  expect(link).toBe("seed=1&keys=RX&tick=2&level=2&set=1.heat.-4&replay=2");
  const opened = new Playback(PROGRAM);
  followLink(opened, link);
  opened.transport.work(0, () => true);
  expect(opened.now.simulation.frame()).toEqual(playback.now.simulation.frame());
  expect(opened.numberNow("heat")).toBe(-4);
});

test.each(["level=3", "start=cold.1", "start=heat.10", "set=1.heat.99"])(
  "a link with %s starts afresh, and says why",
  (part) => {
    const playback = new Playback(PROGRAM);
    followLink(playback, `seed=1&keys=R&tick=1&${part}&replay=2`);
    expect(playback.transport.notice).toMatch(/that this fortress lacks/);
  },
);

test("setting a slider in the past keeps what followed as an earlier run", () => {
  const playback = played();
  playback.transport.seek(0);
  expect(playback.numberNow("heat")).toBe(1);
  playback.transport.setSlider("heat", 2);
  expect(playback.timeline.run.settings).toEqual([[0, "heat", 2]]);
  expect(playback.earlier.runs[0].run.settings).toEqual([[1, "heat", -4]]);
});

test("a reset keeps the level and the sliders, and only a run with no slider set can score", () => {
  const playback = played();
  expect(whyNoScore(playback)).toBe("a number was set by hand");
  playback.reset();
  expect([playback.run.level, playback.run.starts]).toEqual([2, [["heat", -4]]]);
  expect(whyNoScore(playback)).toBe("a number was set by hand");
  playback.transport.setSlider("heat", 1);
  playback.reset();
  expect(whyNoScore(playback)).toBe(null);
});

test("a watched run is kept beside a longer one in which a slider was set", () => {
  const playback = new Playback(
    new Program({ ...PROGRAM.fortress, entities: [cycling("@", "move")] }),
  );
  playback.transport.work(5, () => true);
  playback.transport.seek(2);
  playback.transport.setSlider("heat", 2);
  playback.transport.toggle();
  playback.transport.work(9, () => true);
  playback.reset();
  expect(playback.earlier.runs.map(({ end }) => end)).toEqual([11, 5]);
});

test("an edit starts again with a slider where the watcher put it, unless it changes that slider", () => {
  const playback = played();
  playback.load(new Program({ ...PROGRAM.fortress, name: "Other" }, 2));
  playback.load(new Program({ ...PROGRAM.fortress, name: "Third" }, 2));
  expect([playback.run.level, playback.now.tick, playback.numberNow("heat")]).toEqual([2, 0, -4]);
  const numbers = [{ ...PROGRAM.fortress.numbers[0], start: 7 }];
  playback.load(new Program({ ...PROGRAM.fortress, numbers }));
  expect(playback.numberNow("heat")).toBe(7);
});

test("a slider that is moved after the end starts the run again with it", () => {
  const win = [{ kind: "ticks", target: null, on: null, n: 1 }];
  const playback = new Playback(new Program({ ...PROGRAM.fortress, win }));
  playback.transport.press("R");
  expect(playback.now.ended).toBe(true);
  playback.setSlider("heat", 6);
  expect([playback.now.tick, playback.run.starts]).toEqual([0, [["heat", 6]]]);
});

test("P after a loss starts a new game, and does not play the loss again", () => {
  const lose = [{ kind: "ticks", target: null, on: null, n: 2 }];
  const playback = new Playback(new Program({ ...PROGRAM.fortress, lose }));
  playback.transport.press("R");
  playback.transport.press("L");
  expect(playback.now.simulation.status).toBe("lost");
  playback.startOrPause();
  playback.transport.work(5, () => true);
  expect([playback.now.tick, playback.run.keys, playback.transport.paused]).toEqual([0, [], false]);
});
