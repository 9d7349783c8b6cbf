import { FACINGS } from "../../engine/grid";
import type { LinkedEntity } from "../../engine/linking/linked";
import type { Program } from "../../engine/program";
import type { Instance, RunState } from "../../engine/runState";
import { followsFacing, hasSecondFrame } from "../../model/look";
import type { Size } from "../../model/map";
import { required } from "../../model/required";
import { BOARD, LIMITS } from "../../model/vocabulary";
import { Colours } from "../colours";
import type { Glide } from "../motion/glides";
import { aims, caughtIn } from "../players";
import { frameAt } from "../poses";
import { wholeMap } from "../screenful";
import { fromBelow } from "../stacks";
import { blankCanvas, colourOf, drawTile, type Look, type Style, spriteOf } from "../tiles";
import { drawCount, drawFrame, drawPointer } from "./badges";
import { fill, Ground } from "./ground";

/** Two cells with the same contents look the same. */
type Contents = number | string;

/** The first frame of every sprite, or the second. */
interface SpriteFrame {
  readonly number: number;
  readonly kinds: Uint16Array;
  readonly cells: Map<Contents, HTMLCanvasElement>;
}

const PLATES = [null, BOARD.controlled, BOARD.subject];
/** Of one entity: each facing, in each frame. */
const POSES = 2 * FACINGS.length;
const KINDS = PLATES.length * POSES * LIMITS.entities;
const SIDEWAYS = new Set(["left", "right"]);
const WIDEST_PHONE = 480;
const EMPTY = 0;
const MOST_LAYERS = 6;
const MOST_PICTURES = 1000;
/** Of a cell, for each of a player and what caught it. */
const SHARED_SIZE = 5 / 8;

/** The largest whole number of device pixels for a cell that lets the map fit a box. */
export function cellSize(map: Size, box: Size, ratio: number): number {
  const fitting = Math.min((box.width * ratio) / map.width, (box.height * ratio) / map.height);
  const size = Math.max(1, Math.floor(fitting));
  // A phone has no room to spare, and pixels too small for one more or less to show.
  if (ratio >= 2 && box.width <= WIDEST_PHONE) return size;
  const side = LIMITS.sprite_side;
  // Give every pixel of a sprite the same size, where that costs little room.
  return size % side <= size / 12 ? size - (size % side) : size;
}

/** Draws the frames of one program on one canvas: only the cells that change, each in one stroke. */
export class Painter {
  private readonly style: Style;
  private readonly ground: Ground;
  private readonly frames: readonly [SpriteFrame, SpriteFrame];
  private readonly tiles = new Map<number, HTMLCanvasElement>();
  /** What a goal wants others to stand on. A glyph would hide one, so it gets a frame. */
  private readonly bases: ReadonlySet<LinkedEntity>;
  /** Those whose facing matters, and whose picture does not show it. */
  private readonly pointing: ReadonlySet<LinkedEntity>;
  private frame: SpriteFrame;
  /** For each cell, what was last drawn there. */
  private shown: Contents[] = [];

  constructor(
    private readonly program: Program,
    private readonly look: Look,
    private readonly size: number,
    /** Count every stack, not only those that hide more of the same entity. */
    private readonly countsAll: boolean,
    /** What the canvas shows. */
    private readonly screenful = wholeMap(program),
  ) {
    const { palette, floor_sprite } = program.fortress;
    const patterned = look.sprites && Boolean(floor_sprite);
    this.style = { look, colours: new Colours(palette), patterned };
    this.ground = new Ground(program, this.style, size);
    this.pointing = new Set(
      program.entities.filter((entity) => needsPointer(entity, program, look)),
    );
    const first = { number: 0, kinds: this.picturesIn(0), cells: new Map() };
    // Over a ground that stands still, the same contents are the same picture in both.
    const cells = this.ground.moves ? new Map() : first.cells;
    this.frames = [first, { number: 1, kinds: this.picturesIn(1), cells }];
    this.frame = first;
    this.bases = new Set(program.win.flatMap((term) => (term.kind === "all" ? term.on : [])));
  }

  paint(context: CanvasRenderingContext2D, state: RunState, subject: Instance | null = null): void {
    const { size, program, screenful } = this;
    context.setTransform(1, 0, 0, 1, -screenful.x * size, -screenful.y * size);
    const isSecond = !this.look.still && frameAt(state.tick, program.fortress.realtime) === 1;
    const frame = this.frames[isSecond ? 1 : 0];
    if (this.shown.length === 0 || (this.ground.moves && frame !== this.frame)) {
      context.imageSmoothingEnabled = false; // nothing is scaled, and it is quicker
      this.ground.draw(context, frame.number);
      this.shown = new Array(screenful.width * screenful.height).fill(EMPTY);
    }
    this.frame = frame;
    for (let cell = 0; cell < this.shown.length; cell++) {
      const x = screenful.x + (cell % screenful.width);
      const y = screenful.y + Math.floor(cell / screenful.width);
      const stack = state.at(x, y);
      const contents = this.contentsOf(stack, subject);
      if (contents === this.shown[cell]) continue;
      this.shown[cell] = contents;
      context.drawImage(this.pictureOf(stack, subject), x * size, y * size);
    }
    for (const player of caughtIn(state)) this.paintCaught(context, state, player, subject);
  }

  /** Returns what draws these a share of their way along, on a clear canvas that lies over the painted one. */
  gliding(
    context: CanvasRenderingContext2D,
    state: RunState,
    glides: readonly Glide[],
    subject: Instance | null,
  ): (share: number) => void {
    const { size, screenful } = this;
    const origins = new Map(glides.map(({ instance, from }) => [instance, from]));
    const movers = fromBelow([...origins.keys()], subject).map((one) => {
      const staying = state.stack(one.cell).filter((other) => !origins.has(other));
      const [ground, tile] = [this.pictureOf(staying, subject), this.tileOf(one, subject)];
      return { from: required(origins.get(one)), to: { x: one.x, y: one.y }, ground, tile };
    });
    return (share) => {
      const along = (from: number, to: number) => Math.round((from + (to - from) * share) * size);
      context.resetTransform();
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      context.translate(-screenful.x * size, -screenful.y * size);
      for (const { to, ground } of movers) context.drawImage(ground, to.x * size, to.y * size);
      for (const { from, to, tile } of movers) {
        context.drawImage(tile, along(from.x, to.x), along(from.y, to.y));
      }
    };
  }

  /** For when the canvas has been wiped. */
  forget(): void {
    this.shown = [];
    for (const { cells } of this.frames) cells.clear();
    this.tiles.clear();
    this.ground.forget();
  }

  /** Smaller, in opposite corners, so that both are seen. */
  private paintCaught(
    context: CanvasRenderingContext2D,
    state: RunState,
    player: Instance,
    subject: Instance | null,
  ): void {
    const { size, screenful } = this;
    const [column, row] = [player.x - screenful.x, player.y - screenful.y];
    if (column < 0 || column >= screenful.width || row < 0 || row >= screenful.height) return;
    const others = state.stack(player.cell).filter((other) => other !== player);
    const small = Math.ceil(size * SHARED_SIZE);
    const draw = (one: Instance, inset: number) => {
      const tile = blankCanvas(small, small);
      this.drawInstance(tile, one, subject);
      context.drawImage(tile.canvas, player.x * size + inset, player.y * size + inset);
    };
    context.drawImage(this.pictureOf([], null), player.x * size, player.y * size);
    draw(player, size - small);
    draw(required(fromBelow(others).at(-1)), 0);
    this.shown[row * screenful.width + column] = "caught";
  }

  private pictureOf(stack: readonly Instance[], subject: Instance | null): HTMLCanvasElement {
    const contents = this.contentsOf(stack, subject);
    return this.frame.cells.get(contents) ?? this.compose(contents, stack, subject);
  }

  private contentsOf(stack: readonly Instance[], subject: Instance | null): Contents {
    const first = stack[0];
    if (!first) return EMPTY;
    const kind = this.kindOf(first, subject);
    if (stack.length === 1) return KINDS + kind;
    const kinds = stack.map((one) => this.kindOf(one, subject));
    return kinds.every((other) => other === kind) ? stack.length * KINDS + kind : kinds.join();
  }

  /** Instances of one kind look the same. */
  private kindOf(one: Instance, subject: Instance | null): number {
    const picture = this.frame.kinds[FACINGS.length * one.entity.number + one.facing] ?? 0;
    return PLATES.length * picture + this.plateOf(one, subject);
  }

  private compose(
    contents: Contents,
    stack: readonly Instance[],
    subject: Instance | null,
  ): HTMLCanvasElement {
    const { size, look, style } = this;
    const { number: frame, cells } = this.frame;
    const context = blankCanvas(size, size, { alpha: false });
    this.ground.drawFloor(context, frame);
    const layers = fromBelow(stack, subject).slice(-MOST_LAYERS);
    for (const one of layers) {
      // A sprite lets what is under it show through, but a glyph over anything else is a blur.
      if (spriteOf(one.entity, look)) {
        context.drawImage(this.tileOf(one, subject), 0, 0);
      } else {
        fill(context, style.colours.floor, 0, 0, size, size);
        this.drawInstance(context, one, subject);
      }
    }
    const base = layers.slice(0, -1).find(({ entity }) => this.bases.has(entity));
    const hidesBase = base && layers.some(({ entity }) => !spriteOf(entity, look));
    if (hidesBase) drawFrame(context, style.colours.ink(colourOf(base.entity)), size);
    const counted = stack.filter(
      ({ entity }) => this.countsAll || entity === layers.at(-1)?.entity,
    );
    if (counted.length > 1) drawCount(context, counted.length, size);
    if (cells.size >= MOST_PICTURES) cells.clear();
    cells.set(contents, context.canvas);
    return context.canvas;
  }

  /** Kept, since turning sprites make many more kinds of stack than there are kinds. */
  private tileOf(one: Instance, subject: Instance | null): HTMLCanvasElement {
    const kind = this.kindOf(one, subject);
    const known = this.tiles.get(kind);
    if (known) return known;
    const context = blankCanvas(this.size, this.size);
    this.drawInstance(context, one, subject);
    this.tiles.set(kind, context.canvas);
    return context.canvas;
  }

  private drawInstance(
    context: CanvasRenderingContext2D,
    one: Instance,
    subject: Instance | null,
  ): void {
    const pose = { facing: required(FACINGS[one.facing]), frame: this.frame.number };
    drawTile(context, one.entity, PLATES[this.plateOf(one, subject)] ?? null, this.style, pose);
    const isMirrored = followsFacing(spriteOf(one.entity, this.look)) && SIDEWAYS.has(pose.facing);
    if (this.pointing.has(one.entity) && !isMirrored) drawPointer(context, pose.facing);
  }

  /** Where the maker has drawn the floor too, the player's sprite stands on it like any other. */
  private plateOf(one: Instance, subject: Instance | null): number {
    if (one === subject) return 2;
    return Number(one.node.played && !(this.style.patterned && spriteOf(one.entity, this.look)));
  }

  /** For each entity and then each facing, the number of its picture in this frame. */
  private picturesIn(frame: number): Uint16Array {
    return Uint16Array.from(
      this.program.entities.flatMap((entity) => {
        const sprite = spriteOf(entity, this.look);
        const first = POSES * entity.number + (hasSecondFrame(sprite) ? frame * FACINGS.length : 0);
        const showsFacing = followsFacing(sprite) || this.pointing.has(entity);
        return FACINGS.map((_, facing) => first + (showsFacing ? facing : 0));
      }),
    );
  }
}

/** A sprite that mirrors shows enough of its facing, unless it is to aim up or down. */
function needsPointer(entity: LinkedEntity, { hasActionKey }: Program, look: Look): boolean {
  const sprite = spriteOf(entity, look);
  if (!aims(entity.definition) || sprite?.with_facing === "turns") return false;
  return hasActionKey || !followsFacing(sprite);
}
