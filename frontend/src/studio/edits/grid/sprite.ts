import type { Point, Sprite } from "../../../api/types";
import { LIMITS } from "../../../model/vocabulary";

export const CLEAR = ".";
const SIDE = LIMITS.sprite_side;
const SPARE_COLOURS = ["white", "slate", "red", "sky"];

/** With a colour in every slot, ready to be painted. A new one starts with the entity's own. */
export function paintable(sprite: Sprite | null, colour: string): Sprite {
  const colours = sprite?.colours ?? [colour];
  const spares = SPARE_COLOURS.filter((spare) => !colours.includes(spare));
  return {
    colours: [...colours, ...spares].slice(0, LIMITS.sprite_colours),
    rows: sprite?.rows ?? Array(SIDE).fill(CLEAR.repeat(SIDE)),
  };
}

export function paintPixels(
  sprite: Sprite,
  cells: readonly Point[],
  ink: string,
  mirrored: boolean,
): Sprite {
  const rows = sprite.rows.map((row) => [...row]);
  for (const { x, y } of cells) {
    for (const column of mirrored ? [x, SIDE - 1 - x] : [x]) rows[y]?.splice(column, 1, ink);
  }
  return { ...sprite, rows: rows.map((row) => row.join("")) };
}

export function flipAcross(sprite: Sprite): Sprite {
  return { ...sprite, rows: sprite.rows.map((row) => [...row].reverse().join("")) };
}

export function flipOver(sprite: Sprite): Sprite {
  return { ...sprite, rows: sprite.rows.toReversed() };
}
