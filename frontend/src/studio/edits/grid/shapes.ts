/** The cells that a drawing tool covers, on the map and in a sprite alike. */
import type { Point } from "../../../api/types";
import { required } from "../../../model/required";

export type Tool = "paint" | "line" | "rectangle" | "fill";

/** What is in a cell, in a form that compares; undefined past the edge. */
export type Contents = (cell: Point) => string | undefined;

export const hasTwoEnds = (tool: Tool): boolean => tool === "line" || tool === "rectangle";

export const keyOf = ({ x, y }: Point): string => `${x},${y}`;

/** `path` is where the pointer has been since it went down. Each cell comes once. */
export function cellsOf(tool: Tool, path: readonly Point[], contents: Contents): Point[] {
  const start = required(path[0]);
  const end = required(path.at(-1));
  const shapes = {
    paint: () => trace(path),
    line: () => line(start, end),
    rectangle: () => trace([start, { ...start, x: end.x }, end, { ...start, y: end.y }, start]),
    fill: () => flood(end, contents),
  };
  return [...new Map(shapes[tool]().map((cell) => [keyOf(cell), cell])).values()];
}

function trace(path: readonly Point[]): Point[] {
  return path.flatMap((cell, step) => line(path[step - 1] ?? cell, cell));
}

function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / (steps || 1);
    const along = (axis: "x" | "y") => Math.round(from[axis] + (to[axis] - from[axis]) * share);
    return { x: along("x"), y: along("y") };
  });
}

function flood(start: Point, contents: Contents): Point[] {
  const wanted = contents(start);
  const found = new Map(wanted === undefined ? [] : [[keyOf(start), start]]);
  // A Map's iterator also visits what is added on the way.
  for (const { x, y } of found.values()) {
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      if (contents(next) === wanted) found.set(keyOf(next), next);
    }
  }
  return [...found.values()];
}
