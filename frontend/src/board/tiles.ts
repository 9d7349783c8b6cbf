import type { Entity, Sprite } from "../api/types";
import { required } from "../model/required";
import { AUTOMATIC_COLOURS, FONTS, LIMITS, PALETTE } from "../model/vocabulary";

type Context = CanvasRenderingContext2D;

/** How instances are drawn. One with no sprite always shows its glyph. */
export interface Look {
  readonly font: string;
  readonly sprites: boolean;
}

/** An entity with its place in the cast, which gives it a colour if it has none. */
export interface Member {
  readonly definition: Entity;
  readonly number: number;
}

const GLYPH_HEIGHT = 0.78; // of a cell

export function cssFont({ font }: Look, pixels: number): string {
  return `${pixels}px "${FONTS[font]}", monospace`;
}

export function spriteOf({ definition }: Member, look: Look): Sprite | null {
  return look.sprites ? definition.sprite : null;
}

export function blankCanvas(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): Context {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return required(canvas.getContext("2d", settings));
}

/** One instance of an entity over a whole canvas, on a plate of the given colour or on none. */
export function drawTile(context: Context, entity: Member, plate: string | null, look: Look): void {
  const size = context.canvas.width;
  if (plate) drawPlate(context, plate, size);
  const sprite = spriteOf(entity, look);
  if (sprite) drawSprite(context, sprite, size);
  else drawGlyph(context, entity.definition.glyph, plate ? "black" : colourOf(entity), look);
}

export function colourOf({ definition, number }: Member): string {
  return definition.colour ?? required(AUTOMATIC_COLOURS[number % AUTOMATIC_COLOURS.length]);
}

/** Rounded, so that shape marks it as well as colour. */
function drawPlate(context: Context, colour: string, size: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(0, 0, size, size, size / 5);
  context.fill();
}

function drawSprite(context: Context, { colours, rows }: Sprite, size: number): void {
  const edge = (pixel: number) => Math.round((pixel * size) / LIMITS.sprite_side);
  for (const [y, row] of rows.entries()) {
    for (const [x, pixel] of [...row].entries()) {
      if (pixel === ".") continue;
      context.fillStyle = required(PALETTE[required(colours[Number(pixel) - 1])]);
      context.fillRect(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
    }
  }
}

function drawGlyph(context: Context, glyph: string, colour: string, look: Look): void {
  const size = context.canvas.width;
  context.font = cssFont(look, Math.round(size * GLYPH_HEIGHT));
  context.fillStyle = required(PALETTE[colour]);
  context.textAlign = "center";
  const ink = context.measureText(glyph);
  const baseline = (size + ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2;
  context.fillText(glyph, size / 2, Math.round(baseline), size);
}
