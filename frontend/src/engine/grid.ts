import type { Point } from "../api/types";
import { FLOOR } from "../model/map";

/** Cells are numbered in reading order, border included. */
export type Cell = number;
/** An index into STEPS. The first four are the directions, in the order in which they are drawn. */
export type Direction = number;

/** In place of a cell or a direction. */
export const NONE = -1;
export const SOUTH = 0;
export const NORTH = 1;
export const EAST = 2;
export const WEST = 3;
export const DIRECTIONS: readonly Direction[] = [SOUTH, NORTH, EAST, WEST];
export const FACINGS = ["down", "up", "right", "left"] as const;
export const WAYS: readonly string[] = [
  ...FACINGS,
  "up-left",
  "up-right",
  "down-left",
  "down-right",
];
const STEPS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;
const LEFT_OF = [EAST, WEST, NORTH, SOUTH];

export const opposite = (direction: Direction): Direction => direction ^ 1;

export const leftOf = (direction: Direction): Direction => LEFT_OF[direction] ?? NONE;

/** A level's walls, and how its cells lie to each other. Only this knows whether it wraps. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  /** How many cells are inside the border. */
  readonly inside: number;
  private readonly floor: Uint8Array;
  private readonly neighbours: Int16Array;

  constructor(
    map: readonly string[],
    readonly wraps: boolean,
  ) {
    this.width = map[0]?.length ?? 0;
    this.height = map.length;
    this.size = this.width * this.height;
    this.inside = (this.width - 2) * (this.height - 2);
    this.floor = Uint8Array.from(map.join(""), (cell) => Number(cell === FLOOR));
    this.neighbours = new Int16Array(this.size * STEPS.length);
    for (let cell = 0; cell < this.size; cell++) {
      if (this.isFloor(cell)) this.link(cell);
    }
  }

  cell(x: number, y: number): Cell {
    return y * this.width + x;
  }

  xOf(cell: Cell): number {
    return cell % this.width;
  }

  yOf(cell: Cell): number {
    return (cell / this.width) | 0;
  }

  isFloor(cell: Cell): boolean {
    return this.floor[cell] === 1;
  }

  /** Of a floor cell. Every step goes through here. */
  neighbour(cell: Cell, way: Direction): Cell {
    return this.neighbours[cell * STEPS.length + way] ?? NONE;
  }

  /** The cell so far from a point, or NONE if that is off the map. */
  offset({ x, y }: Point, dx: number, dy: number): Cell {
    const column = this.wrapped(x + dx, this.width);
    const row = this.wrapped(y + dy, this.height);
    if (column < 0 || column >= this.width || row < 0 || row >= this.height) return NONE;
    return this.cell(column, row);
  }

  /** The columns from one point to another, the short way; negative to the left. */
  gapX(from: Point, to: Point): number {
    return this.shortWay(to.x - from.x, this.width);
  }

  gapY(from: Point, to: Point): number {
    return this.shortWay(to.y - from.y, this.height);
  }

  distance(from: Point, to: Point): number {
    if (!this.wraps) return Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    return Math.abs(this.gapX(from, to)) + Math.abs(this.gapY(from, to));
  }

  private link(cell: Cell): void {
    const point = { x: this.xOf(cell), y: this.yOf(cell) };
    for (const [way, [dx, dy]] of STEPS.entries()) {
      this.neighbours[cell * STEPS.length + way] = this.offset(point, dx, dy);
    }
  }

  private wrapped(position: number, side: number): number {
    if (!this.wraps) return position;
    const span = side - 2;
    return ((((position - 1) % span) + span) % span) + 1;
  }

  /** On a tie, the direct one. */
  private shortWay(gap: number, side: number): number {
    const span = side - 2;
    return this.wraps && 2 * Math.abs(gap) > span ? gap - Math.sign(gap) * span : gap;
  }
}
