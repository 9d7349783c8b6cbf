import type { Fortress } from "../../api/types";

export type ScatterLine = NonNullable<Fortress["scatter"]>[number];

export function editScatter(
  fortress: Fortress,
  change: (lines: readonly ScatterLine[]) => ScatterLine[],
): Fortress {
  const { scatter: old = [], ...rest } = fortress;
  const scatter = change(old);
  return scatter.length > 0 ? { ...rest, scatter } : rest;
}
