import type { LinkedEdge, LinkedEntity } from "../../engine/program";
import { distance } from "../../engine/senses";
import type { Instance, World } from "../../engine/world";
import { counted, labelOf } from "../../model/wording";

/** What an edge's condition found, beside what it needs. Ask at the moment that it is tried. */
export function reasonFor(world: World, me: Instance, edge: LinkedEdge): string {
  const { condition, target, n } = edge;
  switch (condition) {
    case "touch":
    case "nextTo":
    case "within": {
      const label = `${target === me.entity ? "other " : ""}${labelOf(target.definition)}`;
      const sensed = closest(world, me, target);
      if (!sensed) return `no ${label} is on the map`;
      const where = sensed.away === 0 ? "in its cell" : `${sensed.away} away`;
      const reach = reachOf(edge) || (sensed.away > 0 && "to be in its cell");
      const needs = reach ? `, needs ${reach}` : "";
      return `nearest ${label} is ${where}${needs}`;
    }
    case "after":
      return `${counted(me.stay, "tick")} at this node, needs ${n}`;
    case "step":
      return `its age is ${me.age}, needs a multiple of ${n}`;
    case "chance":
      return `rolled ${world.roll + 1} of 100, needs ${n} or less`;
    case "none":
      return "always holds";
  }
}

/** How far an edge senses, or null if it senses nothing. */
export function reachOf({ condition, n }: LinkedEdge): number | null {
  if (condition === "within") return n;
  return condition === "nextTo" ? 1 : condition === "touch" ? 0 : null;
}

/** As conditions measure it: under classic rules a diagonal step counts as one. */
export function closest(
  world: World,
  me: Instance,
  entity: LinkedEntity,
): { other: Instance; away: number } | null {
  let best = null;
  for (const other of world.all(entity)) {
    const away = world.program.classic
      ? Math.max(Math.abs(other.x - me.x), Math.abs(other.y - me.y))
      : distance(me, other.x, other.y);
    if (other !== me && (!best || away < best.away)) best = { other, away };
  }
  return best;
}
