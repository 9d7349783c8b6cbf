import { expect, test } from "vitest";
import { Grid } from "../../engine/grid";
import { shortWay, wrappedRange } from "./ranges";

const TORUS = new Grid(["#######", ...Array(5).fill("#.....#"), "#######"], true);

test("a range goes on across the sides of a map that wraps", () => {
  const { area, outline } = wrappedRange(TORUS, { x: 1, y: 1 }, 1);
  expect(area.match(/\d+ \d+/g)).toEqual(["1 1", "2 1", "5 1", "1 2", "1 5"]);
  expect(outline).toContain("M5 1v1");
  expect(wrappedRange(TORUS, { x: 1, y: 1 }, 4).outline).toBe("");
});

test("the short way leaves by one side and comes in by the other", () => {
  const columns = (x: number) =>
    shortWay(TORUS, { x: 1, y: 2 }, { x, y: 2 }).map(([from, to]) => [from.x, to.x]);
  expect(columns(3)).toEqual([[1, 3]]);
  expect(columns(5)).toEqual([
    [1, 0],
    [6, 5],
  ]);
});
