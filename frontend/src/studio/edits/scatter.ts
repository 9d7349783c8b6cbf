import type { Fortress } from "../../api/types";
import { isExpression, mentions } from "../../model/phrases";

export type ScatterLine = NonNullable<Fortress["scatter"]>[number];

export function editScatter(
  fortress: Fortress,
  change: (lines: readonly ScatterLine[]) => ScatterLine[],
): Fortress {
  const { scatter: old = [], ...rest } = fortress;
  const scatter = change(old);
  return scatter.length > 0 ? { ...rest, scatter } : rest;
}

/** It scatters that entity, or works out how many from it. */
export function scatterMentions(line: ScatterLine, glyph: string): boolean {
  return line.glyph === glyph || (isExpression(line.count) && mentions(line.count, glyph));
}
