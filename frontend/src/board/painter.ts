import type { Program } from "../engine/program";
import type { Instance, RunState } from "../engine/runState";
import { isInside } from "../model/map";
import { required } from "../model/required";
import { BOARD, LIMITS, PALETTE } from "../model/vocabulary";
import { fromBelow } from "./stacks";
import { blankCanvas, drawTile, type Look, spriteOf } from "./tiles";

/** Two cells with the same contents look the same. */
type Contents = number | string;

const PLATES = [null, BOARD.controlled, BOARD.subject];
const KINDS = PLATES.length * LIMITS.entities;
const EMPTY = 0;
const MOST_LAYERS = 6;
const MOST_PICTURES = 1000;
const COUNT_HEIGHT = 0.4; // of a cell

/** The largest whole number of device pixels for a cell that lets the map fit a box. */
export function cellSize(program: Program, width: number, height: number): number {
  const size = Math.max(1, Math.floor(Math.min(width / program.width, height / program.height)));
  const side = LIMITS.sprite_side;
  // Give every pixel of a sprite the same size, where that costs little room.
  return size % side <= size / 12 ? size - (size % side) : size;
}

/** Draws the frames of one program on one canvas: only the cells that change, each in one stroke. */
export class Painter {
  private readonly pictures = new Map<Contents, HTMLCanvasElement>();
  /** For each cell, what was last drawn there. */
  private shown: Contents[] = [];

  constructor(
    private readonly program: Program,
    private readonly look: Look,
    private readonly size: number,
    /** Count every stack, not only those that hide more of the same entity. */
    private readonly countsAll: boolean,
  ) {}

  paint(context: CanvasRenderingContext2D, state: RunState, subject: Instance | null = null): void {
    const { size, program } = this;
    if (this.shown.length === 0) {
      context.imageSmoothingEnabled = false; // nothing is scaled, and it is quicker
      drawGround(context, program, size);
      this.shown = new Array(program.width * program.height).fill(EMPTY);
    }
    for (let cell = 0; cell < this.shown.length; cell++) {
      const x = cell % program.width;
      const y = Math.floor(cell / program.width);
      const stack = state.at(x, y);
      const contents = this.contentsOf(stack, subject);
      if (contents === this.shown[cell]) continue;
      this.shown[cell] = contents;
      const picture = this.pictures.get(contents) ?? this.compose(contents, stack, subject);
      context.drawImage(picture, x * size, y * size);
    }
  }

  /** For when the canvas has been wiped. */
  forget(): void {
    this.shown = [];
    this.pictures.clear();
  }

  private contentsOf(stack: readonly Instance[], subject: Instance | null): Contents {
    const first = stack[0];
    if (!first) return EMPTY;
    const kind = kindOf(first, subject);
    const alike = stack.every((one) => kindOf(one, subject) === kind);
    return alike ? stack.length * KINDS + kind : stack.map((one) => kindOf(one, subject)).join();
  }

  private compose(
    contents: Contents,
    stack: readonly Instance[],
    subject: Instance | null,
  ): HTMLCanvasElement {
    const { size, look } = this;
    const context = blankCanvas(size, size, { alpha: false });
    drawFloor(context, 0, 0, size);
    const layers = fromBelow(stack, subject).slice(-MOST_LAYERS);
    for (const one of layers) {
      // A sprite lets what is under it show through, but glyphs on top of each other are a blur.
      if (!spriteOf(one.entity, look)) fill(context, BOARD.floor, 0, 0, size, size);
      drawTile(context, one.entity, PLATES[plateOf(one, subject)] ?? null, look);
    }
    const counted = stack.filter(
      ({ entity }) => this.countsAll || entity === layers.at(-1)?.entity,
    );
    if (counted.length > 1) drawCount(context, counted.length, size);
    if (this.pictures.size >= MOST_PICTURES) this.pictures.clear();
    this.pictures.set(contents, context.canvas);
    return context.canvas;
  }
}

function plateOf(one: Instance, subject: Instance | null): number {
  return one === subject ? 2 : Number(one.node.played);
}

/** Instances of one kind look the same. */
function kindOf(one: Instance, subject: Instance | null): number {
  return PLATES.length * one.entity.number + plateOf(one, subject);
}

/** Several of one entity in a cell would otherwise look like one. */
function drawCount(context: CanvasRenderingContext2D, count: number, size: number): void {
  const height = Math.round(size * COUNT_HEIGHT);
  context.font = `bold ${height}px monospace`;
  context.textAlign = "left";
  const width = Math.min(Math.ceil(context.measureText(`${count}`).width) + 2, size);
  fill(context, BOARD.floor, size - width, size - height, width, height);
  context.fillStyle = required(PALETTE.white);
  context.fillText(`${count}`, size - width + 1, size - height / 8, width);
}

function drawGround(
  context: CanvasRenderingContext2D,
  { level, grid }: Program,
  size: number,
): void {
  const isHidden = (x: number, y: number) => grid.wraps && !isInside(x, y, grid);
  for (const [y, row] of level.map.entries()) {
    for (const [x, cell] of [...row].entries()) {
      if (cell !== "#") {
        drawFloor(context, x * size, y * size, size);
        continue;
      }
      if (isHidden(x, y)) {
        fill(context, BOARD.floor, x * size, y * size, size, size);
        continue;
      }
      fill(context, BOARD.wall, x * size, y * size, size, size);
      const exposed = level.map[y - 1]?.[x] !== "#" || isHidden(x, y - 1);
      if (exposed) fill(context, BOARD.wall_top, x * size, y * size, size, spritePixel(size));
    }
  }
}

function drawFloor(
  context: CanvasRenderingContext2D,
  left: number,
  top: number,
  size: number,
): void {
  const dot = Math.ceil(spritePixel(size) / 2);
  const inset = Math.floor((size - dot) / 2);
  fill(context, BOARD.floor, left, top, size, size);
  fill(context, BOARD.dot, left + inset, top + inset, dot, dot);
}

function spritePixel(size: number): number {
  return Math.max(1, Math.round(size / LIMITS.sprite_side));
}

function fill(
  context: CanvasRenderingContext2D,
  colour: string,
  ...box: [x: number, y: number, width: number, height: number]
): void {
  context.fillStyle = colour;
  context.fillRect(...box);
}
