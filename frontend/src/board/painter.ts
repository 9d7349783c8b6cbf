import type { LinkedEntity, Program } from "../engine/program";
import type { Instance, World } from "../engine/world";
import { present } from "../model/present";
import { ACTIONS, BOARD, LIMITS, PALETTE } from "../model/vocabulary";
import { blankCanvas, drawTile, type Look, spriteOf } from "./tiles";

const TOP_LAYER = 4;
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
  private readonly layers: number[];

  constructor(
    program: Program,
    private readonly look: Look,
    private readonly size: number,
    /** Count every stack, not only those that hide more of the same entity. */
    private readonly countsAll: boolean,
  ) {
    this.ground = drawGround(program, size);
    this.layers = program.entities.map(layerOf);
  }

  paint(context: CanvasRenderingContext2D, world: World): void {
    const { size } = this;
    context.drawImage(this.ground, 0, 0);
    const height = ({ entity, node }: Instance) =>
      node.played ? TOP_LAYER : (this.layers[entity.number] ?? 0);
    const topmost = new Map<readonly Instance[], Instance>();
    for (const instance of [...world.instances].sort((a, b) => height(a) - height(b))) {
      const x = instance.x * size;
      const y = instance.y * size;
      // A sprite lets what is under it show through, but glyphs on top of each other are a blur.
      if (!spriteOf(instance.entity, this.look)) fill(context, BOARD.floor, x, y, size, size);
      context.drawImage(this.tile(instance), x, y);
      topmost.set(world.at(instance.x, instance.y), instance);
    }
    for (const [stack, top] of topmost) {
      const counted = stack.filter(({ entity }) => this.countsAll || entity === top.entity);
      if (counted.length > 1) this.drawCount(context, top, counted.length);
    }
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

  private tile({ entity, node }: Instance): HTMLCanvasElement {
    const key = 2 * entity.number + Number(node.played);
    const tile = this.tiles.get(key) ?? drawTile(entity, node.played, this.look, this.size);
    this.tiles.set(key, tile);
    return tile;
  }
}

/** In a stack the player shows first, then what is solid, then what moves. */
function layerOf({ solid, nodes }: LinkedEntity): number {
  return 2 * Number(solid) + Number(nodes.some(({ action }) => ACTIONS[action].moves));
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
