import { type Cell, DIRECTIONS, type Direction, NONE, WAYS } from "./grid";
import type { LinkedEntity } from "./linking/linked";
import type { Instance, RunState } from "./runState";

/** Looking into a cell costs about as much as measuring the distance to this many instances. */
const CELL_COST = 4;

/** The entity's oldest instance in a cell, other than me. */
export function oldestAt(
  state: RunState,
  me: Instance,
  entity: LinkedEntity,
  cell: Cell,
): Instance | null {
  const stack = state.stack(cell);
  if (stack.length > 1) state.spend(stack.length);
  for (let place = 0; place < stack.length; place++) {
    const other = stack[place] as Instance;
    if (other.entity === entity && other !== me) return other;
  }
  return null;
}

export function hasOthers(state: RunState, me: Instance, entity: LinkedEntity): boolean {
  const all = state.all(entity);
  return all.length > 1 || (all.length === 1 && all[0] !== me);
}

/** The entity's nearest instance other than me, the oldest on a tie. */
export function nearest(state: RunState, me: Instance, entity: LinkedEntity): Instance | null {
  const candidates = state.all(entity);
  // In a crowd someone is close by, so look around before going through the whole list.
  for (let radius = 0; CELL_COST * (2 * radius * (radius + 1) + 1) < candidates.length; radius++) {
    const found = oldestOnRing(state, me, entity, radius);
    if (found) return found;
  }
  state.spend(candidates.length);
  let closest: Instance | null = null;
  let least = Number.POSITIVE_INFINITY;
  for (const other of candidates) {
    const away = state.grid.distance(me, other);
    if (away < least && other !== me) {
      closest = other;
      least = away;
    }
  }
  return closest;
}

/** Whether another instance of the entity is near, as the rule set measures distance. */
export function isWithin(
  state: RunState,
  me: Instance,
  entity: LinkedEntity,
  reach: number,
): boolean {
  const others = state.all(entity);
  if (others.length === 0) return false;
  if (state.program.classic) {
    state.spend(others.length);
    for (let place = 0; place < others.length; place++) {
      const other = others[place] as Instance;
      // One comparison, since a branch on each axis would often be mispredicted.
      const away = Math.max(Math.abs(other.x - me.x), Math.abs(other.y - me.y));
      if (away <= reach && other !== me) return true;
    }
    return false;
  }
  if (reach <= 1) return isBeside(state, me, entity, reach);
  const other = nearest(state, me, entity);
  return other !== null && state.grid.distance(me, other) <= reach;
}

/** Looking into five cells is quicker than finding the nearest. */
function isBeside(state: RunState, me: Instance, entity: LinkedEntity, reach: number): boolean {
  if (reach >= 0 && oldestAt(state, me, entity, me.cell)) return true;
  for (let way = 0; reach === 1 && way < DIRECTIONS.length; way++) {
    if (oldestAt(state, me, entity, state.grid.neighbour(me.cell, way))) return true;
  }
  return false;
}

export function countWithin(
  state: RunState,
  me: Instance,
  entity: LinkedEntity,
  reach: number,
): number {
  const others = state.all(entity);
  state.spend(others.length);
  let count = 0;
  for (const other of others) {
    if (other !== me && state.grid.distance(me, other) <= reach) count++;
  }
  return count;
}

export function countAround(state: RunState, me: Instance, entity: LinkedEntity): number {
  let count = 0;
  let work = WAYS.length;
  for (let way = 0; way < WAYS.length; way++) {
    const stack = state.stack(state.grid.neighbour(me.cell, way));
    work += stack.length;
    for (let place = 0; place < stack.length; place++) {
      if ((stack[place] as Instance).entity === entity) count++;
    }
  }
  state.spend(work);
  return count;
}

export function sees(
  state: RunState,
  me: Instance,
  entity: LinkedEntity,
  direction: Direction,
): boolean {
  const { grid } = state;
  state.spend(grid.width + grid.height);
  let cell = grid.neighbour(me.cell, direction);
  while (cell !== me.cell) {
    if (oldestAt(state, me, entity, cell)) return true;
    if (!state.isOpen(cell)) return false;
    cell = grid.neighbour(cell, direction);
  }
  return false;
}

/** The directions in which a shortest way to another of the entity begins. */
export function shortestWays(state: RunState, me: Instance, entity: LinkedEntity): Direction[] {
  const { grid } = state;
  const others = state.all(entity).filter((other) => other !== me);
  const reached = new Uint8Array(grid.size);
  let frontier = others.map(({ cell }) => cell);
  for (const cell of frontier) reached[cell] = 1;
  state.spend(others.length + (grid.size >> 4));
  if (reached[me.cell]) return [];
  // Each round reaches the cells that are one step further from the nearest of them.
  while (frontier.length > 0) {
    const ways = DIRECTIONS.filter((direction) => reached[grid.neighbour(me.cell, direction)]);
    if (ways.length > 0) return ways;
    state.spend(CELL_COST * frontier.length);
    const next: Cell[] = [];
    for (const cell of frontier) {
      for (const direction of DIRECTIONS) {
        const beside = grid.neighbour(cell, direction);
        if (reached[beside] || !state.isOpen(beside)) continue;
        reached[beside] = 1;
        next.push(beside);
      }
    }
    frontier = next;
  }
  return [];
}

/** On a torus a ring may reach cells that are nearer, but those were found empty before. */
function oldestOnRing(
  state: RunState,
  me: Instance,
  entity: LinkedEntity,
  radius: number,
): Instance | null {
  state.spend(CELL_COST * radius);
  let oldest: Instance | null = null;
  for (let dy = 0 - radius; dy <= radius; dy++) {
    const sideways = radius - Math.abs(dy);
    for (let dx = 0 - sideways; dx <= sideways; dx += Math.max(2 * sideways, 1)) {
      const cell = state.grid.offset(me, dx, dy);
      const found = cell === NONE ? null : oldestAt(state, me, entity, cell);
      if (found && (!oldest || found.id < oldest.id)) oldest = found;
    }
  }
  return oldest;
}
