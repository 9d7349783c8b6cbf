import type { Point } from "../../api/types";
import { sidesOf } from "../../engine/conditions";
import { FACINGS } from "../../engine/grid";
import type {
  LinkedEntity,
  LinkedPart,
  LinkedRule,
  LinkedValue,
} from "../../engine/linking/linked";
import type { Key } from "../../engine/run";
import type { Instance, RunState } from "../../engine/runState";
import { nearest } from "../../engine/senses";
import { conditionOf } from "../../model/vocabulary";
import { counted, labelOf, type Wording } from "../../model/wording";
import { comparisonReason } from "./comparisons";

/** An instance that a condition measured, and the cell in which it then stood. */
export interface Sighting extends Point {
  readonly other: Instance;
  readonly away: number;
}

/** What one part of a condition found at the moment that it was tried. */
export interface Finding {
  readonly rule: LinkedRule;
  readonly held: boolean;
  readonly reason: string;
  /** How far it sensed, if it measured a distance. */
  readonly reach: number | null;
  readonly sighting: Sighting | null;
}

/** A part that has just been tried. */
interface Attempt {
  readonly state: RunState;
  readonly me: Instance;
  readonly part: LinkedPart;
  readonly held: boolean;
  readonly wording: Wording;
}

const KEYS_PRESSED: Record<Key, string> = {
  U: "Up was pressed",
  D: "Down was pressed",
  L: "Left was pressed",
  R: "Right was pressed",
  X: "the action key was pressed",
  ".": "it had no key",
};

/** Ask at the moment that the part is tried, since others have yet to take their turns. */
export function findingFor(rule: LinkedRule, attempt: Attempt): Finding {
  const { state, me, part, held } = attempt;
  const reach = reachOf(part, state.needed);
  if (reach === null) return { rule, held, reach, sighting: null, reason: reasonFor(attempt) };
  const sighting = closest(state, me, part.target);
  return { rule, held, reach, sighting, reason: distanceReason(attempt, reach, sighting) };
}

/** How far a part senses, or null if it measures no distance or its `value` is not yet known. */
export function reachOf(
  { definition, right }: LinkedPart,
  value = literalOf(right),
): number | null {
  const { reach = null } = conditionOf(definition);
  return reach === "n" ? value : reach;
}

/** What became of a sighted instance in the rest of the tick, or null if it stayed put. */
export function changeSince({ other, x, y }: Sighting): "moved" | "changed" | "gone" | null {
  if (other.removed) return other.becoming && !other.dying ? "changed" : "gone";
  return other.x === x && other.y === y ? null : "moved";
}

function literalOf(value: LinkedValue | null): number | null {
  return value?.kind === "literal" ? value.literal : null;
}

function distanceReason({ me, part }: Attempt, reach: number, seen: Sighting | null): string {
  const label = `${part.target === me.entity ? "other " : ""}${labelOf(part.target.definition)}`;
  if (!seen) return `no ${label} was on the map`;
  const seenThere = `nearest ${label} was ${seen.away === 0 ? "in its cell" : `${seen.away} away`}`;
  if (part.negated) return `${seenThere}, needs more than ${reach}`;
  if (reach) return `${seenThere}, needs ${reach}`;
  return seen.away > 0 ? `${seenThere}, needs to be in its cell` : seenThere;
}

function reasonFor(attempt: Attempt): string {
  const { state, me, part, held, wording } = attempt;
  const { found, needed } = state;
  const { name, negated, definition } = part;
  const isSo = held !== negated;
  const where = wording.place(definition.place ?? "", "at");
  const other = definition.target === me.entity.definition.glyph ? "other " : "";
  const what = isSo
    ? wording.one(definition.target)
    : `no ${other}${wording.label(definition.target)}`;
  switch (name) {
    case "after":
      return `${counted(me.stay, "tick")} at this node, needs ${negated ? "less than " : ""}${needed}`;
    case "step":
      if (needed <= 0) return `a step of ${needed} never comes`;
      return `its age is ${me.age}, needs ${negated ? "no" : "a"} multiple of ${needed}`;
    case "chance": {
      const needs = negated ? `more than ${needed}` : `${needed} or less`;
      return `rolled ${found + 1} of ${sidesOf(part)}, needs ${needs}`;
    }
    case "none":
      return negated ? "never holds" : "always holds";
    case "finds":
      return `there was ${what} ${where}`;
    case "sees":
      return `it saw ${what} ${where}`;
    case "open":
      return `the way was ${isSo ? "open" : "blocked"} ${where}`;
    case "facing":
      return `it faced ${FACINGS[me.facing]}`;
    case "key":
      return KEYS_PRESSED[me.key];
    default:
      return comparisonReason(state, me, part, wording);
  }
}

/** As conditions measure it: under classic rules a diagonal step counts as one. */
function closest(state: RunState, me: Instance, entity: LinkedEntity): Sighting | null {
  if (!state.program.classic) {
    const other = nearest(state, me, entity);
    return other && { other, away: state.grid.distance(me, other), x: other.x, y: other.y };
  }
  let best = null;
  for (const other of state.all(entity)) {
    const { x, y } = other;
    const away = Math.max(Math.abs(x - me.x), Math.abs(y - me.y));
    if (other !== me && (!best || away < best.away)) best = { other, away, x, y };
  }
  return best;
}
