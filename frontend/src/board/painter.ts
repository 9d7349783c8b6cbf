import type { Program } from "../engine/program";
import type { Instance, World } from "../engine/world";
import { present } from "../model/present";
import { BOARD, LIMITS, PALETTE } from "../model/vocabulary";
import { fromBelow } from "./stacks";
import { blankCanvas, drawTile, type Look, spriteOf } from "./tiles";

const PLATES = [null, BOARD.controlled, BOARD.subject];
const COUNT_HEIGHT = 0.4; // of a cell

/** The largest whole number of device pixels for a cell that lets the map fit a box. */
export function cellSize(program: Program, width: number, height: number): number {
  const size = Math.max(1, Math.floor(Math.min(width / program.width, height / program.height)));
  const side = LIMITS.sprite_side;
  // Give every pixel of a sprite the same size, where that costs little room.
  return size % side <= size / 12 ? size - (size % side) : size;
}

/** Draws the frames of one program at one size, from pictures made once. */
export class Painter {
  private readonly ground: HTMLCanvasElement;
  private readonly tiles = new Map<number, HTMLCanvasElement>();

  constructor(
    program: Program,
    private readonly look: Look,
    private readonly size: number,
    /** Count every stack, not only those that hide more of the same entity. */
    private readonly countsAll: boolean,
  ) {
    this.ground = drawGround(program, size);
  }

  paint(context: CanvasRenderingContext2D, world: World, subject: Instance | null = null): void {
    context.drawImage(this.ground, 0, 0);
    for (const instance of world.instances) {
      const stack = world.at(instance.x, instance.y);
      if (instance === stack[0]) this.paintStack(context, stack, subject);
    }
  }

  private paintStack(
    context: CanvasRenderingContext2D,
    stack: readonly Instance[],
    subject: Instance | null,
  ): void {
    const { size } = this;
    const layers = stack.length === 1 ? stack : fromBelow(stack, subject);
    // A sprite lets what is under it show through, but glyphs on top of each other are a blur.
    const lastGlyph = layers.findLastIndex(({ entity }) => !spriteOf(entity, this.look));
    const top = present(layers.at(-1));
    const [x, y] = [top.x * size, top.y * size];
    if (lastGlyph >= 0) fill(context, BOARD.floor, x, y, size, size);
    for (const instance of layers.slice(Math.max(0, lastGlyph))) {
      context.drawImage(this.tile(instance, instance === subject), x, y);
    }
    const counted = stack.filter(({ entity }) => this.countsAll || entity === top.entity);
    if (counted.length > 1) this.drawCount(context, top, counted.length);
  }

  /** Several of one entity in a cell would otherwise look like one. */
  private drawCount(context: CanvasRenderingContext2D, { x, y }: Instance, count: number): void {
    const height = Math.round(this.size * COUNT_HEIGHT);
    context.font = `bold ${height}px monospace`;
    const width = Math.min(Math.ceil(context.measureText(`${count}`).width) + 2, this.size);
    const left = (x + 1) * this.size - width;
    const bottom = (y + 1) * this.size;
    fill(context, BOARD.floor, left, bottom - height, width, height);
    context.fillStyle = present(PALETTE.white);
    context.fillText(`${count}`, left + 1, bottom - height / 8, width);
  }

  private tile({ entity, node }: Instance, examined: boolean): HTMLCanvasElement {
    const plate = examined ? 2 : Number(node.played);
    const key = PLATES.length * entity.number + plate;
    const tile =
      this.tiles.get(key) ?? drawTile(entity, PLATES[plate] ?? null, this.look, this.size);
    this.tiles.set(key, tile);
    return tile;
  }
}

function drawGround({ fortress, width, height }: Program, size: number): HTMLCanvasElement {
  const context = blankCanvas(width * size, height * size);
  const pixel = Math.max(1, Math.round(size / LIMITS.sprite_side));
  const dot = Math.ceil(pixel / 2);
  const inset = Math.floor((size - dot) / 2);
  fill(context, BOARD.floor, 0, 0, width * size, height * size);
  for (const [y, row] of fortress.map.entries()) {
    for (const [x, cell] of [...row].entries()) {
      if (cell !== "#") {
        fill(context, BOARD.dot, x * size + inset, y * size + inset, dot, dot);
        continue;
      }
      fill(context, BOARD.wall, x * size, y * size, size, size);
      const exposed = fortress.map[y - 1]?.[x] !== "#";
      if (exposed) fill(context, BOARD.wall_top, x * size, y * size, size, pixel);
    }
  }
  return context.canvas;
}

function fill(
  context: CanvasRenderingContext2D,
  colour: string,
  ...box: [x: number, y: number, width: number, height: number]
): void {
  context.fillStyle = colour;
  context.fillRect(...box);
}
