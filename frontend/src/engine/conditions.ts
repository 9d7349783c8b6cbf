import type { LinkedEdge } from "./program";
import { isWithin, oldestAt } from "./senses";
import type { Instance, World } from "./world";

export function followEdge(world: World, me: Instance): void {
  for (const edge of me.node.edges) {
    if (!holds(world, me, edge)) continue;
    if (edge.destination !== me.node) me.stay = 0;
    me.node = edge.destination;
    world.visitedEdges[edge.serial] = 1;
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
      return world.stream.below(100) < n;
    case "none":
      return true;
  }
}
