/** The board in words. */
import { fromBelow } from "../../board/stacks";
import { type Cell, DIRECTIONS, type Direction, FACINGS } from "../../engine/grid";
import type { Instance, RunState } from "../../engine/runState";
import { required } from "../../model/required";
import { labelOf } from "../../model/wording";

export const nameOf = ({ entity }: Instance): string => labelOf(entity.definition);

export const wayOf = (direction: Direction): string => required(FACINGS[direction]);

/** From the top down, with each name once: "Crate on Target", or "3 Coin". */
export function namesOf(stack: readonly Instance[], player?: Instance): string {
  const counts = new Map<string, number>();
  for (const one of fromBelow(stack).reverse()) {
    const name = one === player ? "you" : nameOf(one);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) => (count > 1 ? `${count} ${name}` : name)).join(" on ");
}

export function contentsOf(state: RunState, cell: Cell, player?: Instance): string {
  if (!state.grid.isFloor(cell)) return "wall";
  return namesOf(state.stack(cell), player) || "empty";
}

export function describeCell(state: RunState, cell: Cell, player?: Instance): string {
  const { grid } = state;
  return `${contentsOf(state, cell, player)}, at ${grid.xOf(cell)}, ${grid.yOf(cell)}.`;
}

/** The player's cell, and then the four beside it. */
export function describeSurroundings(state: RunState, player: Instance): string {
  const beside = DIRECTIONS.map((way) => {
    return `${wayOf(way)}: ${contentsOf(state, state.grid.neighbour(player.cell, way))}.`;
  });
  return [describeCell(state, player.cell, player), ...beside].join(" ");
}
