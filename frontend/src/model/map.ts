import type { Fortress, Level } from "../api/types";

export const WALL = "#";
export const FLOOR = ".";
export const USUAL_FACING = "right";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function sizeOf({ map }: Pick<Level, "map">): Size {
  return { width: map[0]?.length ?? 0, height: map.length };
}

export function isInside(x: number, y: number, { width, height }: Size): boolean {
  return x > 0 && y > 0 && x < width - 1 && y < height - 1;
}

export function populationCap(level: Pick<Level, "map">): number {
  const { width, height } = sizeOf(level);
  return 2 * (width - 2) * (height - 2);
}

export function levelsOf(fortress: Fortress): Level[] {
  const { map, instances, level_name = "", level_notes = "", more_levels = [] } = fortress;
  return [{ map, instances, name: level_name, notes: level_notes }, ...more_levels];
}
