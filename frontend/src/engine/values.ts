import { required } from "../model/required";
import { LIMITS } from "../model/vocabulary";
import type { Comparison, LinkedNumber, LinkedValue } from "./linking/linked";
import type { Instance, RunState } from "./runState";
import { countAround, countWithin, nearest } from "./senses";

const DISTANCE_TO_NO_ONE = 999;

/** `me` is null in a goal or a scatter, whose values need no instance. */
export function evaluate(state: RunState, me: Instance | null, value: LinkedValue | null): number {
  return value?.kind === "literal" ? value.literal : workOut(state, me, required(value));
}

export function compare(sign: Comparison, left: number, right: number): boolean {
  switch (sign) {
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case "=":
      return left === right;
    case "!=":
      return left !== right;
    case ">=":
      return left >= right;
    case ">":
      return left > right;
  }
}

export function read(state: RunState, me: Instance | null, { own, index }: LinkedNumber): number {
  return required((own ? required(me) : state).numbers[index]);
}

export function assign(
  state: RunState,
  me: Instance | null,
  number: LinkedNumber,
  value: number,
): void {
  const held = heldTo(number, value);
  if (held !== read(state, me, number)) state.lastActiveTick = state.tick;
  (number.own ? required(me) : state).numbers[number.index] = held;
}

/** A new instance copies what its maker has under the same name, and the rest get their starts. */
export function giveNumbers(state: RunState, heir: Instance, maker: Instance | null): void {
  const { numbers, starts } = heir.entity;
  if (numbers.length === 0) return;
  const fresh = [];
  for (const number of numbers) {
    const source = maker?.entity.numbers.find(({ name }) => name === number.name);
    if (source) heir.numbers[number.index] = heldTo(number, read(state, maker, source));
    else fresh.push(number);
  }
  for (const number of fresh) {
    const start = evaluate(state, heir, required(starts[number.index]));
    heir.numbers[number.index] = heldTo(number, start);
  }
}

function heldTo({ least, most }: LinkedNumber, value: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Within the range of all numbers, and never minus zero. */
function bounded(value: number): number {
  return Math.max(-LIMITS.number, Math.min(LIMITS.number, value)) | 0;
}

function workOut(state: RunState, me: Instance | null, value: LinkedValue): number {
  state.spend(1);
  const left = value.left ? evaluate(state, me, value.left) : 0;
  const right = value.right ? evaluate(state, me, value.right) : 0;
  switch (value.kind) {
    case "number":
      return read(state, me, required(value.number));
    case "ticks":
      return bounded(state.tick);
    case "level":
      return state.program.levelNumber;
    case "count":
      return state.all(required(value.target)).length;
    case "random":
      return right < left ? left : left + state.stream.below(right - left + 1);
    case "negate":
      return bounded(-right);
    case "+":
      return bounded(left + right);
    case "-":
      return bounded(left - right);
    case "*":
      return bounded(left * right);
    case "/":
      return right === 0 ? 0 : bounded(Math.floor(left / right));
    case "mod":
      return right === 0 ? 0 : bounded(left - right * Math.floor(left / right));
    default:
      return sensed(state, required(me), value, right);
  }
}

/** The values that only an instance has. */
function sensed(state: RunState, me: Instance, value: LinkedValue, reach: number): number {
  const { kind, target } = value;
  if (kind === "age" || kind === "x" || kind === "y") return me[kind];
  if (kind === "count_around") return countAround(state, me, required(target));
  if (kind === "count_within") return countWithin(state, me, required(target), reach);
  const other = nearest(state, me, required(target));
  if (kind === "distance") return other ? state.grid.distance(me, other) : DISTANCE_TO_NO_ONE;
  if (!other) return 0;
  if (kind === "age_of") return other.age;
  if (kind === "x_of") return other.x;
  if (kind === "y_of") return other.y;
  return read(state, other, required(value.number));
}
