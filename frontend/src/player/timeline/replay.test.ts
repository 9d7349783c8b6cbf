import fc from "fast-check";
import { expect, test } from "vitest";
import { replayIn, spellReplay } from "./replay";

const replays = fc.record({
  run: fc.record({
    seed: fc.string({ unit: "grapheme", maxLength: 8 }),
    keys: fc.array(fc.constantFrom("U", "D", "L", "R", "R", "R", ".", "A", "X"), { maxLength: 60 }),
    level: fc.constantFrom(1, 1, 12),
    starts: fc.constantFrom([], [["Größe", -3]]),
    settings: fc.constantFrom(
      [],
      [
        [0, "heat", 7],
        [4, "heat", -1],
      ],
    ),
  }),
  tick: fc.nat(1_000_000),
  hinted: fc.constantFrom(true, undefined),
});

test("a link of version 1 opens", () => {
  expect(replayIn("#seed=a+%26+b&keys=R4D.A3&tick=12&replay=1")).toEqual({
    run: { seed: "a & b", keys: [..."RRRRD.AAA"], level: 1, starts: [], settings: [] },
    tick: 12,
  });
});

test("any replay ends in a digit, and comes back whole with punctuation stuck to it", () => {
  const marks = fc.constantFrom("", ").", "!?", "...", "%E3%80%82", ...`.,"'>_*`);
  const property = fc.property(replays, marks, (replay, stuck) => {
    expect(spellReplay(replay)).toMatch(/\d$/);
    expect(replayIn(`#${spellReplay(replay)}${stuck}`)).toEqual(replay);
  });
  fc.assert(property, { seed: 1 });
});

test("a link that is cut off anywhere says so", () => {
  const whole = "#seed=17&keys=R4D&tick=12&replay=1";
  for (let length = "#seed=".length; length < whole.length; length++) {
    expect(() => replayIn(whole.slice(0, length))).toThrow("cut off");
  }
});

test.each([
  ["#seed=1&keys=R99999999999&tick=1&replay=1", "damaged"],
  ["#seed=1&keys=RQ&tick=1&replay=1", "damaged"],
  ["#seed=1&keys=&tick=1000001&replay=1", "damaged"],
  ["#seed=1&keys=&tick=1&replay=3", "newer release"],
])("%s is refused", (fragment, why) => {
  expect(() => replayIn(fragment)).toThrow(why);
});

test("any other fragment is no replay", () => {
  expect([replayIn(""), replayIn("#main")]).toEqual([null, null]);
});
