import fc from "fast-check";
import { expect, test } from "vitest";
import { dashAt, rangeOf, spreadOut } from "./plot";

test("no two lines have the same dashes", () => {
  expect(new Set(Array.from({ length: 200 }, (_, place) => `${dashAt(place)}`)).size).toBe(200);
});

test("a scale holds every point, and they fill at least half of it", () => {
  const values = fc.array(fc.integer({ min: -1e9, max: 1e9 }), { minLength: 1 });
  const property = fc.property(values, (y) => {
    const [least, most] = rangeOf({ lines: [{ y }] }, 10);
    expect(y.every((value) => least <= value && value <= most)).toBe(true);
    expect(Math.max(1, ...y) - Math.min(0, ...y)).toBeGreaterThanOrEqual((most - least) / 2);
  });
  fc.assert(property, { seed: 1 });
});

test("labels neither overlap nor leave their strip", () => {
  const property = fc.property(fc.array(fc.nat(100), { maxLength: 11 }), (wanted) => {
    const ascending = wanted.toSorted((a, b) => a - b);
    const places = [-10, ...spreadOut(ascending, 10, 0, 100), 110];
    expect(places.slice(1).every((place, before) => place - places[before] >= 10)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
