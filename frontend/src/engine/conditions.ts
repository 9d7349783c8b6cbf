import { FLOOR, WALL } from "../model/map";
import { required } from "../model/required";
import { NONE } from "./grid";
import type { LinkedPart, LinkedPlace, LinkedRule } from "./linking/linked";
import { cellOf, directionOf, KEY_DIRECTIONS } from "./places";
import { ACTION_KEY, SKIP } from "./run";
import type { Instance, RunState } from "./runState";
import { isWithin, oldestAt, sees } from "./senses";
import { compare, evaluate } from "./values";

/** Its parts are tried from the left, up to the first that fails. */
export function holds(state: RunState, me: Instance, rule: LinkedRule): boolean {
  state.spend(rule.length);
  for (let part: LinkedPart | null = rule.first; part; part = part.next) {
    const held = isTrue(state, me, part) !== part.negated;
    state.observer?.(state, me, rule, part, held);
    if (!held) return false;
  }
  return true;
}

/** Leaving aside any `not`. */
function isTrue(state: RunState, me: Instance, part: LinkedPart): boolean {
  const { name, target } = part;
  switch (name) {
    case "none":
      return true;
    case "touch":
      return oldestAt(state, me, target, me.cell) !== null;
    case "nextTo":
      return isWithin(state, me, target, 1);
    case "within":
      return isWithin(state, me, target, needed(state, me, part));
    case "after":
      return me.stay >= needed(state, me, part);
    case "step": {
      const period = needed(state, me, part);
      return period > 0 && me.age % period === 0;
    }
    case "chance":
      return rolls(state, part, evaluate(state, me, part.right));
    case "finds":
      return finds(state, me, part);
    case "open": {
      const cell = cellOf(state, me, required(part.place));
      return cell !== NONE && state.isOpen(cell);
    }
    case "sees": {
      const direction = directionOf(me, required(part.place));
      return direction !== NONE && sees(state, me, target, direction);
    }
    case "facing":
      return directionOf(me, required(part.place)) === me.facing;
    case "key":
      return isPressed(me, required(part.place));
    default: {
      const left = evaluate(state, me, part.left);
      state.found = left;
      return compare(name, left, needed(state, me, part));
    }
  }
}

/** How many outcomes a `chance` draws from: more where its literal has decimals. */
export function sidesOf({ right }: LinkedPart): number {
  return Number.isInteger(required(right).literal) ? 100 : 10_000;
}

function needed(state: RunState, me: Instance, { right }: LinkedPart): number {
  state.needed = evaluate(state, me, right);
  return state.needed;
}

function rolls(state: RunState, part: LinkedPart, percent: number): boolean {
  const sides = sidesOf(part);
  state.needed = sides === 100 ? percent : Math.round(percent * 100);
  state.found = state.stream.below(sides);
  return state.found < state.needed;
}

function finds(state: RunState, me: Instance, { definition, target, place }: LinkedPart): boolean {
  const cell = cellOf(state, me, required(place));
  if (cell === NONE) return false;
  if (definition.target === WALL) return !state.grid.isFloor(cell);
  if (definition.target === FLOOR) return state.isEmpty(cell);
  return oldestAt(state, me, target, cell) !== null;
}

function isPressed(me: Instance, place: LinkedPlace): boolean {
  if (place.name === "any") return me.key !== SKIP;
  if (place.name === "action") return me.key === ACTION_KEY;
  return KEY_DIRECTIONS[me.key] === directionOf(me, place);
}
