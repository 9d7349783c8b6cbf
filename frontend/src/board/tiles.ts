import type { Entity, Fortress, Sprite } from "../api/types";
import { required } from "../model/required";
import { AUTOMATIC_COLOURS, BOARD, FONTS, LIMITS } from "../model/vocabulary";
import { Colours, DARK } from "./colours";
import { AS_DRAWN, type Pose, posed } from "./poses";

type Context = CanvasRenderingContext2D;

/** How the viewer has instances drawn. One with no sprite always shows its glyph. */
export interface Look {
  readonly font: string;
  readonly sprites: boolean;
  /** Sprites keep to their first frame. */
  readonly still?: boolean;
}

/** An entity with its place in the cast, which gives it a colour if it has none. */
export interface Member {
  readonly definition: Entity;
  readonly number: number;
}

/** What every tile of one picture is drawn with. */
export interface Style {
  readonly look: Look;
  readonly colours: Colours;
  /** The floor has a sprite. */
  readonly patterned?: boolean;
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
export function drawTile(
  context: Context,
  entity: Member,
  plate: string | null,
  { look, colours, patterned }: Style,
  pose: Pose = AS_DRAWN,
): void {
  const sprite = spriteOf(entity, look);
  const isRing = sprite !== null && plate === BOARD.controlled;
  if (plate) drawPlate(context, plate, patterned || colours.hides(plate), isRing);
  if (sprite) drawSprite(context, sprite, colours, pose);
  else drawGlyph(context, entity, plate ? DARK : colours.ink(colourOf(entity)), look);
}

export function colourOf({ definition, number }: Member): string {
  return definition.colour ?? required(AUTOMATIC_COLOURS[number % AUTOMATIC_COLOURS.length]);
}

/** For its line in a chart, which stays dark whatever the colour of the floor. */
export function lineColourOf(entity: Member, { palette }: Fortress): string {
  return new Colours(palette).ink(colourOf(entity), BOARD.floor);
}

/** Over a whole canvas. */
export function drawSprite(context: Context, sprite: Sprite, colours: Colours, pose: Pose): void {
  const edge = (pixel: number) => Math.round((pixel * context.canvas.width) / LIMITS.sprite_side);
  for (const [y, row] of posed(sprite, pose).entries()) {
    for (const [x, pixel] of [...row].entries()) {
      if (pixel === ".") continue;
      context.fillStyle = colours.of(required(sprite.colours[Number(pixel) - 1]));
      context.fillRect(edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
    }
  }
}

/** Rounded, so that shape marks it as well as colour. Behind a sprite, a ring spoils it less. */
function drawPlate(context: Context, colour: string, edged: boolean, isRing: boolean): void {
  const size = context.canvas.width;
  const line = Math.max(1, Math.floor(size / 16));
  const fill = (shade: string, inset: number) => {
    context.fillStyle = shade;
    context.beginPath();
    context.roundRect(inset, inset, size - 2 * inset, size - 2 * inset, size / 5);
    context.fill();
  };
  if (edged) fill(DARK, 0);
  fill(colour, edged ? line : 0);
  if (!isRing) return;
  context.globalCompositeOperation = "destination-out";
  fill(DARK, edged ? 2 * line : line);
  context.globalCompositeOperation = "source-over";
}

function drawGlyph(context: Context, { definition }: Member, colour: string, look: Look): void {
  const size = context.canvas.width;
  context.font = cssFont(look, Math.round(size * GLYPH_HEIGHT));
  context.fillStyle = colour;
  context.textAlign = "center";
  const ink = context.measureText(definition.glyph);
  const baseline = (size + ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2;
  context.fillText(definition.glyph, size / 2, Math.round(baseline), size);
}
