import { required } from "../model/required";
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  EAST,
  NONE,
  NORTH,
  opposite,
  SOUTH,
  WEST,
} from "./grid";
import type { LinkedPlace } from "./linking/linked";
import type { Key } from "./run";
import type { Instance, RunState } from "./runState";
import { nearest } from "./senses";

export const KEY_DIRECTIONS: Record<Key, Direction> = {
  U: NORTH,
  D: SOUTH,
  L: WEST,
  R: EAST,
  ".": NONE,
  X: NONE,
};

/** NONE if the place is no direction, or is that of a key which has none. */
export function directionOf(me: Instance, { name, way }: LinkedPlace): Direction {
  switch (name) {
    case "key":
      return KEY_DIRECTIONS[me.key];
    case "ahead":
      return me.facing;
    case "behind":
      return opposite(me.facing);
    default:
      return way < DIRECTIONS.length ? way : NONE;
  }
}

/** NONE if the place has no cell. */
export function cellOf(state: RunState, me: Instance, place: LinkedPlace): Cell {
  switch (place.name) {
    case "here":
      return me.cell;
    case "to":
      return nearest(state, me, required(place.target))?.cell ?? NONE;
    case "anywhere":
      return drawCell(state);
    default: {
      const way = place.way === NONE ? directionOf(me, place) : place.way;
      return way === NONE ? NONE : state.grid.neighbour(me.cell, way);
    }
  }
}

/** From the empty cells or, with none, from the open ones. */
export function drawCell(state: RunState): Cell {
  let cells = emptyCells(state);
  if (cells.length === 0) cells = cellsWhere(state, (cell) => state.isOpen(cell));
  return cells.length > 0 ? state.stream.draw(cells) : NONE;
}

export function emptyCells(state: RunState): Cell[] {
  return cellsWhere(state, (cell) => state.isEmpty(cell));
}

function cellsWhere(state: RunState, wanted: (cell: Cell) => boolean): Cell[] {
  state.spend(state.grid.size);
  const cells = [];
  for (let cell = 0; cell < state.grid.size; cell++) if (wanted(cell)) cells.push(cell);
  return cells;
}
