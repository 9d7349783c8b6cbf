import { expect, test } from "vitest";
import { POND } from "../../testing/fortresses";
import { stepsFor } from "./steps";

const [HERO, TREASURE] = POND.entities.map(({ glyph }) => glyph);
const none = (target) => ({ kind: "no", target, on: null, n: null });
const MILESTONES = { moved: false, won: false };

test.each([
  ["win", 7, TREASURE, HERO],
  ["lose", 11, HERO, TREASURE],
])("the step for the goal to %s takes only the goal that it asks for", (key, at, right, wrong) => {
  const step = (goal) => stepsFor({ ...POND, [key]: goal }, MILESTONES)[at];
  expect(step([none(right)])?.done).toBe(true);
  expect(step([])?.done).toBe(false);
  for (const goal of [[none(wrong)], [none(right), none(wrong)], [{ ...none(right), kind: "any" }]])
    expect(step(goal)).toMatchObject({ done: false, text: expect.stringContaining("remove") });
});
