import fc from "fast-check";
import { freeze, produce } from "immer";
import { expect, test } from "vitest";
import type { Fortress } from "../api/types";
import { entity, room } from "../testing/fortresses";
import { fortresses } from "../testing/random";
import { firstError } from "./validation";

const EDITS = [
  ({ entities }) => entities.push(entity("D", "chase A")),
  ({ entities }) => entities.pop(),
  ({ entities }) => entities[0].nodes.pop(),
  ({ entities }) => entities[0].nodes.push({ action: "chase", target: "D" }),
  ({ entities }) => entities[0].edges.push(...entities[0].edges.slice(0, 1)),
  ({ entities }) => entities[0].edges.push(...entities[1].edges),
  ({ entities }) => Object.assign(entities[1], { glyph: "E" }),
];

test("checking only what an edit changed finds what checking everything finds", () => {
  const edits = fc.subarray(EDITS, { maxLength: 2 });
  fc.assert(
    fc.property(fortresses, edits, (fortress, chosen) => {
      const before = freeze({ ...fortress, instances: [] }, true);
      const after = produce(before, (draft) => {
        for (const edit of chosen) edit(draft);
      });
      expect(firstError(after, before)).toBe(firstError(structuredClone(after)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a rule that an edit left alone is refused once its number is gone", () => {
  const numbers = [{ name: "gold", start: 0, least: null, most: null }];
  const nodes = [{ action: "set", target: null, number: "gold", value: 1 }];
  const miser = { ...entity("A", "idle"), nodes };
  const shared = room(["A.."], [miser], { numbers } as Partial<Fortress>);
  const own = room(["A.."], [{ ...miser, numbers } as typeof miser]);
  for (const before of [shared, own]) {
    expect(firstError(before)).toBeUndefined();
    expect(firstError(room(["A.."], [miser]), before)).toBe("A rule is not valid.");
  }
});
