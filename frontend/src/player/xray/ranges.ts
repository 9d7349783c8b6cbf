/** The shapes of the X-ray's marks, in cells. */
import type { Point } from "../../api/types";
import type { Grid } from "../../engine/grid";

export function square(reach: number): string {
  const side = 2 * reach + 1;
  return `M${-reach} ${-reach}h${side}v${side}h${-side}z`;
}

/** The outline of the cells that are at most so many steps away: four flights of stairs. */
export function diamond(reach: number): string {
  const flights = ["h1v1", "v1h-1", "h-1v-1", "v-1h1"];
  const turns = ["h1", "v1", "h-1", "v-1"];
  return `M0 ${-reach}${flights.map((stair, side) => stair.repeat(reach) + turns[side]).join("")}z`;
}

/** On a map that wraps, the same cells may lie in several pieces, or meet round the back. */
export function wrappedRange(grid: Grid, centre: Point, reach: number) {
  const holds = (x: number, y: number) => grid.distance(centre, { x, y }) <= reach;
  const [right, bottom] = [grid.width - 2, grid.height - 2];
  let area = "";
  let outline = "";
  for (let y = 1; y <= bottom; y++) {
    for (let x = 1; x <= right; x++) {
      const within = holds(x, y);
      if (within) area += `M${x} ${y}h1v1h-1z`;
      if (x < right && holds(x + 1, y) !== within) outline += `M${x + 1} ${y}v1`;
      if (y < bottom && holds(x, y + 1) !== within) outline += `M${x} ${y + 1}h1`;
    }
  }
  return { area, outline };
}

/** The short way between two cells. If it crosses a side, it leaves there and comes in opposite. */
export function shortWay(grid: Grid, from: Point, to: Point): [from: Point, to: Point][] {
  const [dx, dy] = [grid.gapX(from, to), grid.gapY(from, to)];
  if (dx === to.x - from.x && dy === to.y - from.y) return [[from, to]];
  return [
    [from, { x: from.x + dx, y: from.y + dy }],
    [{ x: to.x - dx, y: to.y - dy }, to],
  ];
}
