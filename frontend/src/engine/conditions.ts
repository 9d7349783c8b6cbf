import type { LinkedEdge } from "./program";
import { isWithin, oldestAt } from "./senses";
import { type Instance, tally, type World } from "./world";

export function followEdge(world: World, me: Instance): void {
  for (const edge of me.node.edges) {
    const held = holds(world, me, edge);
    world.witness?.(world, me, edge, held);
    if (!held) continue;
    if (edge.destination !== me.node) me.stay = 0;
    me.node = edge.destination;
    me.lastEdge = edge;
    tally(world.edgeUses, edge);
    world.visitedNodes[edge.destination.serial] = 1;
    return;
  }
}

function holds(world: World, me: Instance, { condition, target, n }: LinkedEdge): boolean {
  switch (condition) {
    case "touch":
      return oldestAt(world, me, target, me.x, me.y) !== null;
    case "nextTo":
      return isWithin(world, me, target, 1);
    case "within":
      return isWithin(world, me, target, n);
    case "after":
      return me.stay >= n;
    case "step":
      return me.age % n === 0;
    case "chance":
      world.roll = world.stream.below(100);
      return world.roll < n;
    case "none":
      return true;
  }
}
