import { afterEach, expect, test, vi } from "vitest";
import { Budget } from "../../engine/budget";
import { Program } from "../../engine/program";
import { newRun } from "../../engine/run";
import { Simulation } from "../../engine/simulation";
import { cycling, entity, room } from "../../testing/fortresses";
import { followLink } from "./links";
import { Playback } from "./playback";

const FIELD = Array(62).fill(".".repeat(62));
const CROWD = { kind: "count_within", target: "s", right: 99 };
const sum = (depth: number) =>
  depth === 0 ? CROWD : { kind: "+", left: sum(depth - 1), right: sum(depth - 1) };
const NUMBER = { name: "n", start: 0, least: null, most: null, shown: false, slider: false };

/** Its first ticks are quick. From the third, each instance does these 16 at a time, 64 times. */
function slowFrom3(action: object, solid: boolean): Program {
  const parts = [{ condition: ">=", target: null, n: null, left: { kind: "ticks" }, right: 3 }];
  // biome-ignore lint/suspicious/noThenProperty: the JSON form names it so
  const rule = { parts, then: Array(16).fill(action) };
  const slow = { ...cycling("s", "move"), solid, whenever: Array(64).fill(rule) };
  const rows = FIELD.map((row, y) => (y < 20 ? "s.".repeat(31) : row)).with(
    61,
    "q".padStart(62, "."),
  );
  return new Program(room(rows, [slow, cycling("q", "idle")], { version: 2, numbers: [NUMBER] }));
}

/** A clock that goes on by a tenth of a second whenever it is read. */
function hurriedClock() {
  let now = 0;
  return vi.spyOn(performance, "now").mockImplementation(() => {
    now += 100;
    return now;
  });
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ["solid seekers", slowFrom3({ action: "seek", target: "q" }, true)],
  ["counts", slowFrom3({ action: "set", target: null, number: "n", value: sum(5) }, false)],
  ["leaps", slowFrom3({ action: "move", target: null, place: "anywhere" }, false)],
])("a tick full of %s is stopped, and leaves the run at its last whole tick", (_, program) => {
  vi.spyOn(performance, "now").mockReturnValue(0);
  const playback = new Playback(program);
  playback.transport.work(2, () => true);
  const unbroken = Simulation.start(program);
  unbroken.step();
  unbroken.step();
  hurriedClock();
  playback.transport.work(10, () => true);
  expect(playback.transport.notice).toMatch(/too long to run here, so it is paused at tick 2\.$/);
  expect(playback.transport.busy).toBe(false);
  expect(playback.now.ended).toBe(false);
  expect(playback.now.simulation.frame()).toEqual(unbroken.frame());
});

test("a tick that was stopped is tried again by Start, and not by each key", () => {
  const slow = slowFrom3({ action: "move", target: null, place: "anywhere" }, false).fortress;
  const entities = slow.entities.with(1, cycling("q", "play_move"));
  vi.spyOn(performance, "now").mockReturnValue(0);
  const playback = new Playback(new Program({ ...slow, entities }));
  const { transport } = playback;
  transport.press("U");
  transport.press("U");
  const clock = hurriedClock();
  transport.press("U");
  expect(playback.now.stopped).toBe(true);
  clock.mockClear();
  transport.press("U");
  expect(clock).not.toHaveBeenCalled();
  transport.toggle();
  transport.work(1, () => true);
  expect(clock).toHaveBeenCalled();
});

test("a run that was stopped goes on as if it had not been", () => {
  const program = new Program(
    room(
      FIELD.map(() => "s.".repeat(31)),
      [entity("s", "chase s", "0-0: chance 50")],
    ),
  );
  vi.spyOn(performance, "now").mockReturnValue(0);
  const stopped = Simulation.start(program);
  const unbroken = Simulation.start(program);
  const endless = new Budget(Number.POSITIVE_INFINITY);
  let stops = 0;
  for (let tick = 0; tick < 20; tick++) {
    if (!stopped.stepWithin(new Budget(-1))) {
      stops++;
      stopped.stepWithin(endless);
    }
    unbroken.step();
  }
  expect(stops).toBeGreaterThan(1);
  expect(stopped.frame()).toEqual(unbroken.frame());
});

test("a start that takes too long is stopped, and says so", () => {
  const slow = { ...cycling("s", "idle"), numbers: [{ ...NUMBER, start: sum(5) }] };
  const program = new Program(room(FIELD, [slow], { scatter: [{ glyph: "s", count: 7000 }] }));
  hurriedClock();
  const playback = new Playback(program);
  playback.transport.work(1, () => true);
  expect(playback.transport.notice).toMatch(/could not start/);
  expect([playback.now.tick, playback.now.ended, playback.transport.busy]).toEqual([
    0,
    false,
    false,
  ]);
  followLink(playback, "seed=1&keys=&tick=0&replay=1");
  playback.transport.work(0, () => true);
  expect(playback.transport.busy).toBe(false);
  expect(() => [...playback.timeline.states(0, 0)]).toThrow(/too long/);
  expect(Simulation.start(program, newRun("1")).started).toBe(false);
});

test("a seek that takes too long is finished a few ticks at a time", () => {
  vi.spyOn(performance, "now").mockReturnValue(0);
  const rows = FIELD.slice(42).map(() => "s.".repeat(31));
  const playback = new Playback(new Program(room(rows, [cycling("s", "move")])));
  playback.transport.work(12, () => true);
  const { timeline } = playback;
  const start = timeline.at(0);
  vi.spyOn(timeline, "at").mockReturnValueOnce(start);
  playback.transport.seek(9);
  expect([playback.now.tick, playback.transport.busy]).toEqual([0, true]);
  playback.transport.work(0, () => true);
  expect([playback.now.tick, playback.transport.busy]).toEqual([9, false]);
});
