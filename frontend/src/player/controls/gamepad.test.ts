import { afterEach, expect, test, vi } from "vitest";
import { Program } from "../../engine/program";
import { cycling, room } from "../../testing/fortresses";
import { Playback } from "../playback/playback";
import { GamepadReader } from "./gamepad";

const [A, B, Y, BUMPER, RIGHT] = [0, 1, 3, 5, 15];
const PLAYER = {
  ...cycling("@", "play_move"),
  whenever: [
    {
      parts: [{ condition: "key", place: "action", target: null, n: null }],
      // biome-ignore lint/suspicious/noThenProperty: the name in the JSON form
      then: [{ action: "win", target: null }],
    },
  ],
};

function game(more = {}) {
  vi.useFakeTimers();
  const fortress = room(["@........"], [PLAYER], { version: 2, ...more });
  const levels = [{ name: "", notes: "", map: fortress.map, instances: fortress.instances }];
  const playback = new Playback(new Program({ ...fortress, more_levels: levels }));
  const reader = new GamepadReader(playback);
  const report = (down: number[], axes = [0, 0]) => {
    const buttons = Array.from({ length: 16 }, (_, number) => ({ pressed: down.includes(number) }));
    reader.read([{ axes, buttons }]);
  };
  return { playback, report, keys: () => playback.run.keys.join("") };
}

afterEach(() => vi.useRealTimers());

test("a press takes one turn, a hold takes more, and a release stops them", () => {
  const { report, keys } = game();
  report([RIGHT]);
  report([RIGHT]);
  vi.advanceTimersByTime(300);
  expect(keys()).toBe("R");
  vi.advanceTimersByTime(200);
  report([]);
  vi.advanceTimersByTime(1000);
  expect(keys()).toBe("RRR");
});

test("a stick that trembles, at its threshold or on a diagonal, presses once", () => {
  const { report, keys } = game();
  for (const x of [0.3, 0.6, 0.5, 0.6]) report([], [x, 0]);
  report([], [0.68, 0.72]);
  report([], [0, -1]);
  expect(keys()).toBe("RU");
});

test("its buttons undo, restart, act, and go on only from a level that is won", () => {
  const { playback, report, keys } = game();
  for (const down of [[RIGHT], [], [RIGHT], [B], [BUMPER]]) report(down);
  expect([keys(), playback.program.levelNumber]).toEqual(["R", 1]);
  for (const down of [[Y], [A]]) report(down);
  expect(keys()).toBe("X");
  report([BUMPER]);
  expect(playback.program.levelNumber).toBe(2);
});

test("in real time a hold repeats at each tick and no faster", () => {
  const { playback, report, keys } = game({ realtime: 5 });
  report([RIGHT]);
  vi.advanceTimersByTime(2000);
  playback.transport.work(3, () => true);
  report([]);
  playback.transport.work(1, () => true);
  expect(keys()).toBe("RRR.");
});
