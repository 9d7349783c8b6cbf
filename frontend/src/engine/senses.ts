import type { LinkedEntity } from "./program";
import type { Instance, RunState } from "./runState";

/** Looking into a cell costs about as much as measuring the distance to this many instances. */
const CELL_COST = 4;

export function distance(from: Instance, x: number, y: number): number {
  return Math.abs(from.x - x) + Math.abs(from.y - y);
}

/** The entity's oldest instance in a cell, other than me. */
export function oldestAt(
  state: RunState,
  me: Instance,
  entity: LinkedEntity,
  x: number,
  y: number,
): Instance | null {
  for (const other of state.at(x, y)) {
    if (other.entity === entity && other !== me) return other;
  }
  return null;
}

/** The entity's nearest instance other than me, the oldest on a tie. */
export function nearest(state: RunState, me: Instance, entity: LinkedEntity): Instance | null {
  const candidates = state.all(entity);
  // In a crowd someone is close by, so look around before going through the whole list.
  for (let radius = 0; CELL_COST * (2 * radius * (radius + 1) + 1) < candidates.length; radius++) {
    const found = oldestOnRing(state, me, entity, radius);
    if (found) return found;
  }
  let closest: Instance | null = null;
  let least = Number.POSITIVE_INFINITY;
  for (const other of candidates) {
    const away = distance(me, other.x, other.y);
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
  if (state.program.classic) {
    for (const other of state.all(entity)) {
      const near = Math.abs(other.x - me.x) <= reach && Math.abs(other.y - me.y) <= reach;
      if (near && other !== me) return true;
    }
    return false;
  }
  const other = nearest(state, me, entity);
  return other !== null && distance(me, other.x, other.y) <= reach;
}

function oldestOnRing(
  state: RunState,
  me: Instance,
  entity: LinkedEntity,
  radius: number,
): Instance | null {
  let oldest: Instance | null = null;
  for (let y = me.y - radius; y <= me.y + radius; y++) {
    const sideways = radius - Math.abs(y - me.y);
    for (let x = me.x - sideways; x <= me.x + sideways; x += Math.max(2 * sideways, 1)) {
      const found = state.isFloor(x, y) ? oldestAt(state, me, entity, x, y) : null;
      if (found && (!oldest || found.id < oldest.id)) oldest = found;
    }
  }
  return oldest;
}
