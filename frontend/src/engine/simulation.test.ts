// The rules themselves are tested from Python, which reads the reference runs: see tests/engine.

import { expect, test } from "vitest";
import { corridor, cycling } from "../testing/fortresses";
import { newRun } from "./run";
import { Simulation } from "./simulation";

function play(simulation: Simulation, ticks: number) {
  return Array.from({ length: ticks }, () => {
    simulation.step();
    return simulation.frame();
  });
}

const breeders = corridor("a....b......a.....", [
  { ...cycling("a", "move", "clone", "idle"), solid: true },
  cycling("b", "play_move", "clone", "move", "die"),
]);

test("a copy goes on alone to the same frames", () => {
  const original = Simulation.start(breeders);
  play(original, 3);
  const before = original.frame();
  const twin = original.copy();
  const expected = play(original, 30);
  expect(twin.frame()).toEqual(before);
  expect(play(twin, 30)).toEqual(expected);
  expect(twin.state.edgeUses).toEqual(original.state.edgeUses);
});

test("a seed picked at random is shown, and repeats the run", () => {
  const first = Simulation.start(breeders, newRun("__RANDOM__"));
  expect(first.seed).toMatch(/^\d+$/);
  expect(play(Simulation.start(breeders, newRun(first.seed)), 20)).toEqual(play(first, 20));
});
