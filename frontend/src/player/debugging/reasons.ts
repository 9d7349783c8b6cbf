import type { Point } from "../../api/types";
import type { LinkedEdge, LinkedEntity } from "../../engine/program";
import type { Instance, RunState } from "../../engine/runState";
import { distance } from "../../engine/senses";
import { conditionOf } from "../../model/vocabulary";
import { counted, labelOf } from "../../model/wording";

/** An instance that an edge measured, and the cell in which it then stood. */
export interface Sighting extends Point {
  readonly other: Instance;
  readonly away: number;
}

/** What one edge found at the moment that it was tried. */
export interface Finding {
  readonly edge: LinkedEdge;
  readonly held: boolean;
  readonly reason: string;
  readonly sighting: Sighting | null;
}

/** Ask at the moment that the edge is tried, since others have yet to take their turns. */
export function findingFor(
  state: RunState,
  me: Instance,
  edge: LinkedEdge,
  held: boolean,
): Finding {
  const sighting = reachOf(edge) === null ? null : closest(state, me, edge.target);
  return { edge, held, sighting, reason: reasonFor(state, me, edge, sighting) };
}

/** How far an edge senses, or null if it senses nothing. */
export function reachOf({ condition, n }: LinkedEdge): number | null {
  const { reach = null } = conditionOf({ condition });
  return reach === "n" ? n : reach;
}

/** What became of a sighted instance in the rest of the tick, or null if it stayed put. */
export function changeSince({ other, x, y }: Sighting): "moved" | "gone" | null {
  if (other.removed) return "gone";
  return other.x === x && other.y === y ? null : "moved";
}

function reasonFor(state: RunState, me: Instance, edge: LinkedEdge, seen: Sighting | null): string {
  const { condition, target, n } = edge;
  switch (condition) {
    case "touch":
    case "nextTo":
    case "within": {
      const label = `${target === me.entity ? "other " : ""}${labelOf(target.definition)}`;
      if (!seen) return `no ${label} was on the map`;
      const where = seen.away === 0 ? "in its cell" : `${seen.away} away`;
      const seenThere = `nearest ${label} was ${where}`;
      const reach = reachOf(edge);
      if (reach) return `${seenThere}, needs ${reach}`;
      return seen.away > 0 ? `${seenThere}, needs to be in its cell` : seenThere;
    }
    case "after":
      return `${counted(me.stay, "tick")} at this node, needs ${n}`;
    case "step":
      return `its age is ${me.age}, needs a multiple of ${n}`;
    case "chance":
      return `rolled ${state.roll + 1} of 100, needs ${n} or less`;
    case "none":
      return "always holds";
  }
}

/** As conditions measure it: under classic rules a diagonal step counts as one. */
function closest(state: RunState, me: Instance, entity: LinkedEntity): Sighting | null {
  let best = null;
  for (const other of state.all(entity)) {
    const { x, y } = other;
    const away = state.program.classic
      ? Math.max(Math.abs(x - me.x), Math.abs(y - me.y))
      : distance(me, x, y);
    if (other !== me && (!best || away < best.away)) best = { other, away, x, y };
  }
  return best;
}
