import { expect, test } from "vitest";
import type { Barrier, CreaturesRun, Habitat } from "../../api/types";
import { habitatAt, newBarrier, rewind } from "./habitat";

const AXES = ["x", "y", "z"] as const;
const FIRST: Barrier = { facing: "x", x: 20, y: 20, z: 20, width: 16 };
const USUAL: Habitat = { food: 150, growth: 0.4, spread: 1, barriers: [FIRST] };
const RUN: CreaturesRun = {
  seed: "1",
  settings: {},
  species: null,
  changes: [100, 200, 300].map((step) => ({ step, habitat: { ...USUAL, food: step / 10 } })),
};

test("a run starts again in the habitat on show, and no old change comes later", () => {
  expect(habitatAt(RUN, 200, USUAL).food).toBe(20);
  expect(rewind(RUN, 250, USUAL).changes).toEqual([{ step: 0, habitat: { ...USUAL, food: 20 } }]);
  expect(rewind(RUN, 99, USUAL).changes).toEqual([]);
});

function overlap(a: Barrier, b: Barrier): boolean {
  const half = (one: Barrier, axis: string) => (one.facing === axis ? 1.6 : one.width) / 2;
  return AXES.every((axis) => Math.abs(a[axis] - b[axis]) < half(a, axis) + half(b, axis));
}

test("a new barrier lies on no other, however those were moved or removed", () => {
  let state = 1;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  for (let trial = 0; trial < 200; trial++) {
    const others = Array.from({ length: below(6) }, (): Barrier => {
      const place = { x: below(41), y: below(41), z: below(41) };
      return { facing: AXES[below(3)] ?? "x", ...place, width: trial % 2 ? 40 : 2 + below(39) };
    });
    while (others.length < 6) {
      const added = newBarrier(others);
      expect(others.filter((other) => overlap(added, other))).toEqual([]);
      others.push(added);
    }
  }
});
