/** A fortress's palette, and what its sprites do. None of it changes a run. */
import type { Fortress, Sprite } from "../api/types";
import { isBetween } from "./phraseValidation";
import { BOARD, LIMITS, PALETTE } from "./vocabulary";

export const WITH_FACING = ["stays", "mirrors", "turns"] as const;
export const GROUND_SPRITES = ["wall_sprite", "floor_sprite"] as const;
export type GroundSprite = (typeof GROUND_SPRITES)[number];
/** All that a palette may change. */
export const USUAL_COLOURS: Record<string, string> = {
  ...PALETTE,
  wall: BOARD.wall,
  floor: BOARD.floor,
};

const HEX = /^#[0-9a-f]{6}$/i;

export function hasSecondFrame(sprite: Sprite | null | undefined): boolean {
  return Boolean(sprite?.second_rows?.length);
}

export function followsFacing(sprite: Sprite | null | undefined): boolean {
  return (sprite?.with_facing ?? "stays") !== "stays";
}

export function hasSprites(fortress: Fortress): boolean {
  const ground = GROUND_SPRITES.some((field) => fortress[field]);
  return ground || fortress.entities.some(({ sprite }) => sprite);
}

export function hasOwnGround(fortress: Fortress): boolean {
  const recoloured = fortress.palette?.some(({ name }) => !Object.hasOwn(PALETTE, name));
  return recoloured || GROUND_SPRITES.some((field) => fortress[field]);
}

/** Its palette, its walls and its floor. Styles and canvases trust whatever passes here. */
export function hasValidLook(fortress: Fortress): boolean {
  const { palette = [] } = fortress;
  const ground = GROUND_SPRITES.flatMap((field) => fortress[field] ?? []);
  return (
    palette.every(({ name, value }) => Object.hasOwn(USUAL_COLOURS, name) && HEX.test(value)) &&
    new Set(palette.map(({ name }) => name)).size === palette.length &&
    ground.every((sprite) => isValidSprite(sprite) && !followsFacing(sprite))
  );
}

export function isValidSprite(sprite: Sprite): boolean {
  const { colours, rows, second_rows = [], with_facing = "stays" } = sprite;
  const row = new RegExp(`^[.1-${Math.max(1, colours.length)}]{${LIMITS.sprite_side}}$`);
  const isFrame = (frame: readonly string[]) =>
    frame.length === LIMITS.sprite_side && frame.every((pixels) => row.test(pixels));
  return (
    isBetween(colours.length, [1, LIMITS.sprite_colours]) &&
    colours.every((colour) => Object.hasOwn(PALETTE, colour)) &&
    isFrame(rows) &&
    (second_rows.length === 0 || isFrame(second_rows)) &&
    WITH_FACING.some((word) => word === with_facing)
  );
}
