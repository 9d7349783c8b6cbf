import type { Fortress, Level } from "../api/types";
import { linesOf } from "./machine";
import { targetsOf } from "./rules";

/** The glyphs that are placed in these levels or scattered, and those that they can create. */
export function presentGlyphs(
  { entities, scatter = [] }: Fortress,
  levels: readonly Pick<Level, "instances">[],
): Set<string> {
  const placed = levels.flatMap(({ instances }) => instances);
  const present = new Set([...placed, ...scatter].map(({ glyph }) => glyph));
  // A set's loop also visits what is added meanwhile.
  for (const glyph of present) {
    const lines = entities.filter((entity) => entity.glyph === glyph).flatMap(linesOf);
    for (const made of lines.flatMap((line) => targetsOf(line, "creates"))) present.add(made);
  }
  return present;
}
