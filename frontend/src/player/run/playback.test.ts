import { expect, test } from "vitest";
import { corridor, cycling } from "../testing/fortresses";
import { LOG_LENGTH, MOST_HURRIED_TICKS, Playback } from "./playback";

const limping = (rests: number) =>
  corridor("@.....", [cycling("@", "play_move", ...Array(rests).fill("idle"))]);

function place({ simulation: { world } }: Playback) {
  return { tick: world.tick, x: world.instances[0]?.x };
}

test("the clock runs the ticks that take no key, and waits at those that do", () => {
  const playback = new Playback(limping(2));
  playback.press("R");
  for (let beat = 0; beat < 9; beat++) playback.beat();
  expect(place(playback)).toEqual({ tick: 3, x: 2 });
});

test("quick taps each count once", () => {
  const playback = new Playback(limping(2));
  for (const key of ["R", "R", "R"] as const) playback.press(key);
  expect(place(playback)).toEqual({ tick: 7, x: 4 });
  expect(playback.keys).toBe("RRR");
});

test("a key that nothing will soon take changes nothing", () => {
  const playback = new Playback(limping(MOST_HURRIED_TICKS + 1));
  playback.press("R");
  playback.press("R");
  expect(place(playback)).toEqual({ tick: 1, x: 2 });
});

test("an edit keeps a random seed, and a reset picks another", () => {
  const world = (row: string) => corridor(row, [cycling("a", "move")], { seed: "__RANDOM__" });
  const playback = new Playback(world("a.."));
  const { seed } = playback.simulation;
  playback.load(world("..a"));
  expect([playback.simulation.seed, place(playback).x]).toEqual([seed, 3]);
  playback.reset();
  expect(playback.simulation.seed).not.toBe(seed);
});

test("the log keeps only the latest events", () => {
  const playback = new Playback(corridor("@.", [cycling("@", "play_move")]));
  for (let key = 0; key < LOG_LENGTH + 50; key++) playback.press(key % 2 ? "L" : "R");
  expect(playback.log.map(({ tick }) => tick)).toEqual(
    Array.from({ length: LOG_LENGTH }, (_, line) => 51 + line),
  );
});
