import type { Fortress, Placement, Point } from "../../../api/types";
import { FLOOR, isInside, type Size, sizeOf, WALL } from "../../../model/map";
import { commentsAfterResize } from "../comments";
import { type Contents, keyOf } from "./shapes";

/** Who stands in each cell, by its key, oldest first. */
export function stacksOf({ instances }: Fortress): Map<string, Placement[]> {
  const stacks = new Map<string, Placement[]>();
  for (const placed of instances) {
    const stack = stacks.get(keyOf(placed)) ?? [];
    stacks.set(keyOf(placed), stack);
    stack.push(placed);
  }
  return stacks;
}

export function contentsOf(fortress: Fortress): Contents {
  const stacks = stacksOf(fortress);
  const size = sizeOf(fortress);
  return (cell) => {
    if (!isInside(cell.x, cell.y, size)) return undefined;
    const glyphs = stacks.get(keyOf(cell))?.map(({ glyph }) => glyph);
    return glyphs?.join("") ?? fortress.map[cell.y]?.[cell.x];
  };
}

/**
 * `ink` is a glyph, WALL, or FLOOR to erase. While `stacking`, a glyph joins whoever is there, and
 * erasing takes only the newest. The border stays as it is.
 */
export function paint(
  fortress: Fortress,
  cells: readonly Point[],
  ink: string,
  stacking: boolean,
): Fortress {
  const stacks = stacksOf(fortress);
  const size = sizeOf(fortress);
  const rows = fortress.map.map((row) => [...row]);
  const removed = new Set<Placement>();
  const added: Placement[] = [];
  for (const { x, y } of cells.filter((cell) => isInside(cell.x, cell.y, size))) {
    const stack = stacks.get(keyOf({ x, y })) ?? [];
    rows[y]?.splice(x, 1, ink === WALL ? WALL : FLOOR);
    if (!stacking && stack.some(({ glyph }) => glyph === ink)) continue;
    for (const placed of displacedBy(ink, stack, stacking)) removed.add(placed);
    if (ink !== WALL && ink !== FLOOR) added.push({ glyph: ink, x, y });
  }
  const instances = [...fortress.instances.filter((placed) => !removed.has(placed)), ...added];
  // Their order is the order of turns: keep one that the maker chose.
  if (isInReadingOrder(fortress.instances)) instances.sort(byReadingOrder);
  return { ...fortress, map: rows.map((row) => row.join("")), instances };
}

function displacedBy(ink: string, stack: Placement[], stacking: boolean): Placement[] {
  if (!stacking || ink === WALL) return stack;
  return ink === FLOOR ? stack.slice(-1) : [];
}

/** The empty cell nearest the middle. */
export function emptyCell(fortress: Fortress): Point | undefined {
  const contents = contentsOf(fortress);
  const { width, height } = sizeOf(fortress);
  const remoteness = ({ x, y }: Point) => Math.hypot(x - width / 2, y - height / 2);
  return fortress.map
    .flatMap((row, y) => [...row].map((_, x) => ({ x, y })))
    .filter((cell) => contents(cell) === FLOOR)
    .sort((a, b) => remoteness(a) - remoteness(b))[0];
}

/** At the right and the bottom. */
export function resize(fortress: Fortress, size: Size): Fortress {
  const old = sizeOf(fortress);
  const cell = (x: number, y: number) => {
    if (!isInside(x, y, size)) return WALL;
    return isInside(x, y, old) ? fortress.map[y]?.[x] : FLOOR;
  };
  const map = Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) => cell(x, y)).join(""),
  );
  return {
    ...fortress,
    map,
    instances: fortress.instances.filter(({ x, y }) => isInside(x, y, size)),
    ...(fortress.comments && {
      comments: commentsAfterResize(fortress.comments, old.height, size.height),
    }),
  };
}

/** What resizing would lose. */
export function cutBy(fortress: Fortress, size: Size): { instances: Placement[]; walls: number } {
  const old = sizeOf(fortress);
  const walls = fortress.map.flatMap((row, y) =>
    [...row].filter((cell, x) => cell === WALL && isInside(x, y, old) && !isInside(x, y, size)),
  );
  return {
    instances: fortress.instances.filter(({ x, y }) => !isInside(x, y, size)),
    walls: walls.length,
  };
}

function byReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

function isInReadingOrder(instances: readonly Placement[]): boolean {
  return instances.every(
    (placed, number) => byReadingOrder(instances[number - 1] ?? placed, placed) <= 0,
  );
}
