import type { Entity, Fortress, Level } from "../../api/types";
import { linesOf } from "../machine";
import { remembered } from "../remembered";
import { targetsOf } from "../rules";

const madeBy = remembered((entity: Entity): readonly string[] => [
  ...new Set(linesOf(entity).flatMap((line) => targetsOf(line, "creates"))),
]);

/** The glyphs that are placed in these levels or scattered, and those that they can create. */
export function presentGlyphs(
  { entities, scatter = [] }: Fortress,
  levels: readonly Pick<Level, "instances">[],
): Set<string> {
  const placed = levels.flatMap(({ instances }) => instances);
  const present = new Set([...placed, ...scatter].map(({ glyph }) => glyph));
  // A set's loop also visits what is added meanwhile.
  for (const glyph of present) {
    const makers = entities.filter((entity) => entity.glyph === glyph);
    for (const made of makers.flatMap(madeBy)) present.add(made);
  }
  return present;
}
