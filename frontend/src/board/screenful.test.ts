import fc from "fast-check";
import { expect, test } from "vitest";
import { screenfulAt } from "./screenful";

test("a screenful holds its cell, and lies on the map", () => {
  const side = fc.integer({ min: 3, max: 64 });
  const size = fc.record({ width: side, height: side });
  const property = fc.property(size, size, fc.nat(), fc.nat(), (map, view, a, b) => {
    const cell = { x: a % map.width, y: b % map.height };
    const { x, y, width, height } = screenfulAt(map, view, cell);
    expect(x >= 0 && x <= cell.x && cell.x < x + width && x + width <= map.width).toBe(true);
    expect(y >= 0 && y <= cell.y && cell.y < y + height && y + height <= map.height).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

test("it changes only at the edge of a room", () => {
  const lefts = [0, 7, 8, 15, 16, 19].map(
    (x) => screenfulAt({ width: 20, height: 7 }, { width: 8, height: 7 }, { x, y: 1 }).x,
  );
  expect(lefts).toEqual([0, 0, 8, 8, 12, 12]);
});
