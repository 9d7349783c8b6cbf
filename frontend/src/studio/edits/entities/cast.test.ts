import { expect, test } from "vitest";
import { colourOf } from "../../../board/tiles";
import { entity, linesOf, POND, room, rowsOf } from "../../../testing/fortresses";
import { dependantsOf } from "../../entities/cast/dependants";
import { addEntity, changeGlyph, copyEntity, nameEntity, removeEntity } from "./cast";

test("a new glyph reaches machines, the map and the goals", () => {
  const goals = { ...POND, lose: [{ kind: "all", target: "H", on: "f", n: null }] };
  expect(JSON.stringify(changeGlyph(goals, 1, "🐸"))).toBe(
    JSON.stringify(goals).replaceAll('"f"', '"🐸"'),
  );
});

test("a first name lends its initial only if that is free", () => {
  const glyphs = (name) => nameEntity(POND, 1, name, true).entities.map(({ glyph }) => glyph);
  expect([glyphs("Toad"), glyphs("Hopper"), glyphs("#1")]).toEqual([
    ["H", "T"],
    ["H", "f"],
    ["H", "f"],
  ]);
});

test("a copy names its own kind where the original did", () => {
  const flock = room(["A"], [{ ...entity("A", "chase A"), name: "Sheep" }]);
  const copy = copyEntity(flock, 0).entities[1];
  expect([copy.glyph, copy.name, linesOf(copy)]).toEqual(["B", "Sheep copy", ["chase B"]]);
});

test("deleting an entity takes just what it says it will", () => {
  expect(dependantsOf(POND, 1)).toEqual([
    "2 on the map",
    "H: chasing f, taking f, 3 rules",
    "The goal to win: no f is left",
  ]);
  const left = removeEntity(POND, 1);
  expect([left.entities.map(linesOf), left.win, rowsOf(left)]).toEqual([
    [["move"]],
    [],
    ["H...", ".#..", "...."],
  ]);
});

test("deleting an entity recolours no other, and a newcomer takes nobody's colour", () => {
  const colours = ({ entities }) =>
    entities.map((definition, number) => colourOf({ definition, number }));
  const four = room(
    ["a"],
    [..."abcd"].map((glyph) => entity(glyph, "idle")),
  );
  for (const number of four.entities.keys()) {
    const left = removeEntity(four, number);
    expect(colours(left)).toEqual(colours(four).toSpliced(number, 1));
    expect(new Set(colours(addEntity(addEntity(left)))).size).toBe(5);
  }
});

test("a start that named the deleted entity waits instead", () => {
  const pair = room(["ab"], [entity("a", "chase b", "die", "0-1: after 3"), entity("b", "idle")]);
  expect(linesOf(removeEntity(pair, 1).entities[0])).toEqual(["idle", "die", "0-1: after 3"]);
});
