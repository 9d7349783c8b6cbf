import { expect, test } from "vitest";
import { Pacing } from "./pacing";

function rests(frames: number[]): (number | null)[] {
  const pacing = new Pacing();
  return frames.map((worked) => pacing.restAfter(worked));
}

test("quick frames come at an even rate", () => {
  expect(rests([0, 5, 30])).toEqual([160, 155, 130]);
});

test("no frame takes more than a fifth of the time until the next", () => {
  for (let worked = 0; worked < 1000; worked += 7) {
    expect(rests([worked])[0]).toBeGreaterThanOrEqual(4 * worked);
  }
});

test("three slow frames in a row stop it, and hiccups do not", () => {
  expect(rests([140, 140, 140]).at(-1)).toBeNull();
  expect(rests([140, 140, 2, 140, 140, 2])).not.toContain(null);
});
