import type { Level, Placement } from "../../api/types";
import { USUAL_FACING } from "../../model/map";

/** `head` is the path of an arrowhead, from the top left of a cell whose side is 1. */
export const FACINGS = [
  { facing: "right", arrow: "→", head: "m1 .5l-.26 -.2v.4z" },
  { facing: "down", arrow: "↓", head: "m.5 1l-.2 -.26h.4z" },
  { facing: "left", arrow: "←", head: "m0 .5l.26 -.2v.4z" },
  { facing: "up", arrow: "↑", head: "m.5 0l-.2 .26h.4z" },
] as const;

export const facingOf = ({ facing = USUAL_FACING }: Placement): string => facing;

/** All instances of each entity that has one turned. On any other, an arrow would only be clutter. */
export function withNotableFacing({ instances }: Level): Placement[] {
  const turned = instances.filter((placed) => facingOf(placed) !== USUAL_FACING);
  const glyphs = new Set(turned.map(({ glyph }) => glyph));
  return instances.filter(({ glyph }) => glyphs.has(glyph));
}
