import type { Point, Sprite } from "../../../api/types";
import { AS_DRAWN, mirrored, posed } from "../../../board/poses";
import { hasSecondFrame } from "../../../model/look";
import { LIMITS } from "../../../model/vocabulary";

export const CLEAR = ".";
const SIDE = LIMITS.sprite_side;
const SPARE_COLOURS = ["white", "slate", "red", "sky"];

/** With a colour in every slot, ready to be painted. A new one starts with the given colour. */
export function paintable(sprite: Sprite | null, colour: string): Sprite {
  const colours = sprite?.colours ?? [colour];
  const spares = SPARE_COLOURS.filter((spare) => !colours.includes(spare));
  return {
    rows: Array(SIDE).fill(CLEAR.repeat(SIDE)),
    ...sprite,
    colours: [...colours, ...spares].slice(0, LIMITS.sprite_colours),
  };
}

export function rowsIn(sprite: Sprite, frame: number): string[] {
  return posed(sprite, { ...AS_DRAWN, frame });
}

export function paintPixels(
  sprite: Sprite,
  frame: number,
  cells: readonly Point[],
  ink: string,
  bothSides: boolean,
): Sprite {
  const rows = rowsIn(sprite, frame).map((row) => [...row]);
  for (const { x, y } of cells) {
    for (const column of bothSides ? [x, SIDE - 1 - x] : [x]) rows[y]?.splice(column, 1, ink);
  }
  const painted = rows.map((row) => row.join(""));
  return withRows(sprite, frame, painted);
}

export function flipAcross(sprite: Sprite, frame: number): Sprite {
  return withRows(sprite, frame, mirrored(rowsIn(sprite, frame)));
}

export function flipOver(sprite: Sprite, frame: number): Sprite {
  return withRows(sprite, frame, rowsIn(sprite, frame).toReversed());
}

/** It starts as a copy of the first. */
export function addSecondFrame(sprite: Sprite): Sprite {
  return { ...sprite, second_rows: sprite.rows };
}

/** The other frame stays, as the only one. A sprite with only one is gone. */
export function removeFrame(sprite: Sprite, frame: number): Sprite | null {
  const { second_rows: _, ...still } = sprite;
  return hasSecondFrame(sprite) ? { ...still, rows: rowsIn(sprite, 1 - frame) } : null;
}

export function setWithFacing(sprite: Sprite, with_facing: string): Sprite {
  const { with_facing: _, ...staying } = sprite;
  return with_facing === "stays" ? staying : { ...staying, with_facing };
}

function withRows(sprite: Sprite, frame: number, rows: string[]): Sprite {
  return frame && hasSecondFrame(sprite) ? { ...sprite, second_rows: rows } : { ...sprite, rows };
}
