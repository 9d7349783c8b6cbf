import type { LinkedEdge } from "./program";
import { type Instance, type RunState, tally } from "./runState";
import { isWithin, oldestAt } from "./senses";

export function followEdge(state: RunState, me: Instance): void {
  for (const edge of me.node.edges) {
    const held = holds(state, me, edge);
    state.onEdgeTried?.(state, me, edge, held);
    if (!held) continue;
    if (edge.destination !== me.node) me.stay = 0;
    me.node = edge.destination;
    me.lastEdge = edge;
    tally(state.edgeUses, edge);
    state.visitedNodes[edge.destination.serial] = 1;
    return;
  }
}

function holds(state: RunState, me: Instance, { condition, target, n }: LinkedEdge): boolean {
  switch (condition) {
    case "touch":
      return oldestAt(state, me, target, me.x, me.y) !== null;
    case "nextTo":
      return isWithin(state, me, target, 1);
    case "within":
      return isWithin(state, me, target, n);
    case "after":
      return me.stay >= n;
    case "step":
      return me.age % n === 0;
    case "chance":
      state.roll = state.stream.below(100);
      return state.roll < n;
    case "none":
      return true;
  }
}
