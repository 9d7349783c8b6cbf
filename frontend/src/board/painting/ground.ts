import type { Sprite } from "../../api/types";
import type { Program } from "../../engine/program";
import { hasSecondFrame } from "../../model/look";
import { isInside, WALL } from "../../model/map";
import { LIMITS } from "../../model/vocabulary";
import type { Colours } from "../colours";
import { AS_DRAWN } from "../poses";
import { blankCanvas, drawSprite, type Style } from "../tiles";

type Context = CanvasRenderingContext2D;

/** Draws the walls and the floor of one program, on cells of one size. */
export class Ground {
  /** Whether its frames differ. */
  readonly moves: boolean;
  private readonly colours: Colours;
  private readonly wall: Sprite | null;
  private readonly floor: Sprite | null;
  /** By frame. */
  private maps: HTMLCanvasElement[] = [];
  private floorTiles: HTMLCanvasElement[] = [];

  constructor(
    private readonly program: Program,
    { look, colours }: Style,
    private readonly size: number,
  ) {
    const { wall_sprite = null, floor_sprite = null } = look.sprites ? program.fortress : {};
    this.colours = colours;
    this.wall = wall_sprite;
    this.floor = floor_sprite;
    this.moves = hasSecondFrame(wall_sprite) || hasSecondFrame(floor_sprite);
  }

  /** The whole map. One that moves is drawn again and again, so its frames are kept. */
  draw(context: Context, frame: number): void {
    if (!this.moves) {
      this.drawCells(context, frame);
      return;
    }
    if (!this.maps[frame]) {
      const { width, height } = this.program;
      const map = blankCanvas(width * this.size, height * this.size, { alpha: false });
      this.drawCells(map, frame);
      this.maps[frame] = map.canvas;
    }
    context.drawImage(this.maps[frame], 0, 0);
  }

  /** For when the canvases have been wiped. */
  forget(): void {
    this.maps = [];
    this.floorTiles = [];
  }

  private drawCells(context: Context, frame: number): void {
    const { size, colours } = this;
    const { level, grid } = this.program;
    const wall = this.wall && this.tile(this.wall, colours.wall, frame);
    const floor = this.floorTile(frame);
    const isHidden = (x: number, y: number) => grid.wraps && !isInside(x, y, grid);
    for (const [y, row] of level.map.entries()) {
      for (const [x, cell] of [...row].entries()) {
        const tile = cell === WALL ? wall : floor;
        if (isHidden(x, y)) {
          fill(context, colours.floor, x * size, y * size, size, size);
        } else if (tile) {
          context.drawImage(tile, x * size, y * size);
        } else if (cell === WALL) {
          const exposed = level.map[y - 1]?.[x] !== WALL || isHidden(x, y - 1);
          this.drawPlainWall(context, x * size, y * size, exposed);
        } else {
          this.drawPlainFloor(context, x * size, y * size);
        }
      }
    }
  }

  /** Over a canvas of one cell. */
  drawFloor(context: Context, frame: number): void {
    const tile = this.floorTile(frame);
    if (tile) context.drawImage(tile, 0, 0);
    else this.drawPlainFloor(context, 0, 0);
  }

  private floorTile(frame: number): HTMLCanvasElement | null {
    if (!this.floor) return null;
    this.floorTiles[frame] ??= this.tile(this.floor, this.colours.floor, frame);
    return this.floorTiles[frame];
  }

  private tile(sprite: Sprite, background: string, frame: number): HTMLCanvasElement {
    const context = blankCanvas(this.size, this.size, { alpha: false });
    fill(context, background, 0, 0, this.size, this.size);
    drawSprite(context, sprite, this.colours, { ...AS_DRAWN, frame });
    return context.canvas;
  }

  private drawPlainWall(context: Context, left: number, top: number, exposed: boolean): void {
    const { size, colours } = this;
    fill(context, colours.wall, left, top, size, size);
    if (exposed) fill(context, colours.wallTop, left, top, size, spritePixel(size));
  }

  private drawPlainFloor(context: Context, left: number, top: number): void {
    const { size, colours } = this;
    const dot = Math.ceil(spritePixel(size) / 2);
    const inset = Math.floor((size - dot) / 2);
    fill(context, colours.floor, left, top, size, size);
    fill(context, colours.dot, left + inset, top + inset, dot, dot);
  }
}

export function fill(
  context: Context,
  colour: string,
  ...box: [x: number, y: number, width: number, height: number]
): void {
  context.fillStyle = colour;
  context.fillRect(...box);
}

function spritePixel(size: number): number {
  return Math.max(1, Math.round(size / LIMITS.sprite_side));
}
