import type { Fortress } from "../api/types";

export const WALL = "#";
export const FLOOR = ".";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function sizeOf({ map }: Fortress): Size {
  return { width: map[0]?.length ?? 0, height: map.length };
}

export function isInside(x: number, y: number, { width, height }: Size): boolean {
  return x > 0 && y > 0 && x < width - 1 && y < height - 1;
}

export function populationCap(fortress: Fortress): number {
  const { width, height } = sizeOf(fortress);
  return 2 * (width - 2) * (height - 2);
}
