import type { Level, Placement, Point } from "../../../api/types";
import { FLOOR, isInside, type Size, sizeOf, USUAL_FACING, WALL } from "../../../model/map";
import { commentsAfterResize } from "../comments";
import { type Contents, keyOf } from "./shapes";

/** A level; or a fortress, which has its first level's fields. */
export type Ground = Pick<Level, "map" | "instances" | "comments">;

/** Who stands in each cell, by its key, oldest first. */
function stacksOf({ instances }: Ground): Map<string, Placement[]> {
  const stacks = new Map<string, Placement[]>();
  for (const placed of instances) {
    const stack = stacks.get(keyOf(placed)) ?? [];
    stacks.set(keyOf(placed), stack);
    stack.push(placed);
  }
  return stacks;
}

export function contentsOf(level: Ground): Contents {
  const stacks = stacksOf(level);
  const size = sizeOf(level);
  return (cell) => {
    if (!isInside(cell.x, cell.y, size)) return undefined;
    const glyphs = stacks.get(keyOf(cell))?.map(({ glyph }) => glyph);
    return glyphs?.join("") ?? level.map[cell.y]?.[cell.x];
  };
}

/**
 * `ink` is a glyph, WALL, or FLOOR to erase. While `stacking`, a glyph joins whoever is there, and
 * erasing takes only the newest. One who is there already turns to `facing`. The border stays.
 */
export function paint<Some extends Ground>(
  level: Some,
  cells: readonly Point[],
  ink: string,
  stacking: boolean,
  facing?: string,
): Some {
  const stacks = stacksOf(level);
  const size = sizeOf(level);
  const rows = level.map.map((row) => [...row]);
  const removed = new Set<Placement>();
  const turned = new Set<Placement>();
  const added: Placement[] = [];
  for (const { x, y } of cells.filter((cell) => isInside(cell.x, cell.y, size))) {
    const stack = stacks.get(keyOf({ x, y })) ?? [];
    rows[y]?.splice(x, 1, ink === WALL ? WALL : FLOOR);
    const alike = stacking ? [] : stack.filter(({ glyph }) => glyph === ink);
    for (const placed of alike) turned.add(placed);
    if (alike.length > 0) continue;
    for (const placed of displacedBy(ink, stack, stacking)) removed.add(placed);
    if (ink !== WALL && ink !== FLOOR) added.push(faced({ glyph: ink, x, y }, facing));
  }
  const kept = level.instances
    .filter((placed) => !removed.has(placed))
    .map((placed) => (turned.has(placed) ? faced(placed, facing) : placed));
  return redrawn(level, rows, [...kept, ...added]);
}

export function redrawn<Some extends Ground>(
  level: Some,
  rows: readonly string[][],
  instances: Placement[],
): Some {
  return {
    ...level,
    map: rows.map((row) => row.join("")),
    // Their order is the order of turns: keep one that the maker chose.
    instances: isInReadingOrder(level.instances) ? instances.toSorted(byReadingOrder) : instances,
  };
}

/** The JSON form leaves the usual facing out. */
export function faced(placed: Placement, facing = placed.facing ?? USUAL_FACING): Placement {
  const { facing: _, ...rest } = placed;
  return facing === USUAL_FACING ? rest : { ...rest, facing };
}

function displacedBy(ink: string, stack: Placement[], stacking: boolean): Placement[] {
  if (!stacking || ink === WALL) return stack;
  return ink === FLOOR ? stack.slice(-1) : [];
}

/** The empty cell nearest the middle. */
export function emptyCell(level: Ground): Point | undefined {
  const contents = contentsOf(level);
  const { width, height } = sizeOf(level);
  const remoteness = ({ x, y }: Point) => Math.hypot(x - width / 2, y - height / 2);
  return level.map
    .flatMap((row, y) => [...row].map((_, x) => ({ x, y })))
    .filter((cell) => contents(cell) === FLOOR)
    .sort((a, b) => remoteness(a) - remoteness(b))[0];
}

/** At the right and the bottom. */
export function resize<Some extends Ground>(level: Some, size: Size): Some {
  const old = sizeOf(level);
  const cell = (x: number, y: number) => {
    if (!isInside(x, y, size)) return WALL;
    return isInside(x, y, old) ? level.map[y]?.[x] : FLOOR;
  };
  const map = Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) => cell(x, y)).join(""),
  );
  return {
    ...level,
    map,
    instances: level.instances.filter(({ x, y }) => isInside(x, y, size)),
    ...(level.comments && {
      comments: commentsAfterResize(level.comments, old.height, size.height),
    }),
  };
}

/** What resizing would lose. */
export function cutBy(level: Ground, size: Size): { instances: Placement[]; walls: number } {
  const old = sizeOf(level);
  const walls = level.map.flatMap((row, y) =>
    [...row].filter((cell, x) => cell === WALL && isInside(x, y, old) && !isInside(x, y, size)),
  );
  return {
    instances: level.instances.filter(({ x, y }) => !isInside(x, y, size)),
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
