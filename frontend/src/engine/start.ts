import type { Placement } from "../api/types";
import { USUAL_FACING } from "../model/map";
import { required } from "../model/required";
import { type Cell, EAST, FACINGS, NONE } from "./grid";
import type { LinkedScatter } from "./linking/linked";
import { drawCell, emptyCells } from "./places";
import type { Program } from "./program";
import { type Instance, RunState } from "./runState";
import { Stream } from "./stream";
import { evaluate, giveNumbers } from "./values";

/** With the world's numbers at their starts, and no instances. */
export function emptyState(program: Program, stream: Stream): RunState {
  const state = new RunState(program, stream);
  state.numbers = (program.fortress.numbers ?? []).map(({ start }) => Number(start));
  return state;
}

/** The level as its maker drew it, to be shown and not run: nothing is scattered or worked out. */
export function drawnState(program: Program): RunState {
  const state = emptyState(program, Stream.from(0n));
  for (const placed of program.level.instances) place(state, placed);
  return state;
}

/** Create the level's instances, and then those that are scattered. */
export function populate(state: RunState): void {
  const { level, scatter } = state.program;
  for (const placed of level.instances) giveNumbers(state, place(state, placed), null);
  for (const line of scatter) sow(state, line);
}

function place(state: RunState, { glyph, x, y, facing = USUAL_FACING }: Placement): Instance {
  const direction = (FACINGS as readonly string[]).indexOf(facing);
  return state.create(state.program.entity(glyph), state.grid.cell(x, y), direction);
}

function sow(state: RunState, { entity, count }: LinkedScatter): void {
  const empty = emptyCells(state);
  const wanted = count ? evaluate(state, null, count) : empty.length;
  const room = state.program.populationCap - state.instances.length;
  for (let made = 0; made < Math.min(wanted, room); made++) {
    const cell = count ? takeCell(state, empty) : required(empty[made]);
    if (cell === NONE) return;
    giveNumbers(state, state.create(entity, cell, EAST), null);
  }
}

/** As `drawCell` does, but without looking through the whole map again for each instance. */
function takeCell(state: RunState, empty: Cell[]): Cell {
  if (empty.length === 0) return drawCell(state);
  return required(empty.splice(state.stream.below(empty.length), 1)[0]);
}
