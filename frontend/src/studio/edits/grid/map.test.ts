import { expect, test } from "vitest";
import { POND, room, rowsOf } from "../../../testing/fortresses";
import { contentsOf, cutBy, paint, resize } from "./map";
import { cellsOf } from "./shapes";

const at = (x, y) => ({ x, y });
const drawn = (fortress, tool, path, ink = "#") =>
  rowsOf(paint(fortress, cellsOf(tool, path, contentsOf(fortress)), ink, false));
const order = ({ instances }) => instances.map(({ glyph }) => glyph).join("");
const EMPTY = room([".....", ".....", "....."], []);

test.each([
  ["paint", ["#####", "....#", "....#"]],
  ["line", ["#....", ".##..", "...##"]],
  ["rectangle", ["#####", "#...#", "#####"]],
])("%s along a path whose cells are far apart", (tool, rows) => {
  expect(drawn(EMPTY, tool, [at(1, 1), at(5, 1), at(5, 3)])).toEqual(rows);
});

test("a fill stops at whatever differs, corners included", () => {
  const split = room(["..#..", ".H...", "#...."], POND.entities);
  expect(drawn(split, "fill", [at(1, 1)], "f")).toEqual(["ff#..", "fH...", "#...."]);
});

test("the border cannot be erased", () => {
  expect(paint(POND, [at(0, 0), at(5, 2)], ".", false)).toEqual(POND);
  expect(drawn(POND, "fill", [at(0, 0)], ".")).toEqual(rowsOf(POND));
});

test("stacking adds to a cell and erases its newest, and otherwise a cell is replaced", () => {
  const stacked = paint(POND, [at(1, 1)], "f", true);
  expect(order(stacked)).toBe("Hfff");
  expect(paint(stacked, [at(1, 1)], ".", true)).toEqual(POND);
  expect(order(paint(POND, [at(1, 1)], "f", false))).toBe("fff");
});

test("reading order is kept, and so is an order that the maker chose", () => {
  expect(order(paint(POND, [at(2, 1)], "H", false))).toBe("HHff");
  const chosen = { ...POND, instances: POND.instances.toReversed() };
  expect(paint(chosen, [at(2, 1)], "f", false).instances).toEqual([
    ...chosen.instances,
    { glyph: "f", x: 2, y: 1 },
  ]);
});

test("growing loses nothing, and shrinking just what it says", () => {
  const grown = resize(POND, { width: 7, height: 6 });
  expect(rowsOf(grown)).toEqual(["H....", ".#...", "..ff.", "....."]);
  expect(resize(grown, { width: 6, height: 5 })).toEqual(POND);
  expect(cutBy(POND, { width: 5, height: 3 })).toEqual({
    instances: POND.instances.slice(1),
    walls: 1,
  });
  expect(rowsOf(resize(POND, { width: 5, height: 3 }))).toEqual(["H.."]);
});
