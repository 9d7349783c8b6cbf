import { required } from "../model/required";
import { perform } from "./actions";
import { holds } from "./conditions";
import type { LinkedEdge } from "./linking/linked";
import { ACTION_KEY, type Key, SKIP } from "./run";
import { type Instance, type RunState, tally } from "./runState";
import { giveNumbers } from "./values";

const AUTOPILOT_KEYS: readonly Key[] = ["U", "D", "L", "R", SKIP];
const AUTOPILOT_KEYS_WITH_ACTION: readonly Key[] = [...AUTOPILOT_KEYS, ACTION_KEY];
/** Nothing more is created in a tick once there have been so many instances for each cell. */
const INSTANCES_A_CELL = 4;
/** In the units of `RunState.work`. */
export const TURN_WORK = 10;

/** Returns how many turns were taken. A null key is autopilot. */
export function runTick(state: RunState, key: Key | null): number {
  state.tick++;
  state.events = [];
  state.room = INSTANCES_A_CELL * state.grid.inside - state.instances.length;
  state.spend(TURN_WORK * state.instances.length);
  const turnOrder = state.instances.slice();
  if (state.program.shuffled) shuffle(state, turnOrder);
  let turns = 0;
  for (const me of turnOrder) {
    if (me.removed) continue;
    turns++;
    me.age++;
    me.stay++;
    me.key = me.node.played ? (key ?? drawKey(state)) : SKIP;
    tally(state.nodeTurns, me.node.serial);
    if (!me.node.inert) perform(state, me, me.node.actions);
    if (!me.entity.alert) react(state, me);
  }
  settle(state);
  // One that has just become something was replaced, and so counts as removed here.
  if (state.program.anyAlert) for (const me of turnOrder) if (me.entity.alert) react(state, me);
  settle(state);
  state.forgetRemoved();
  if (state.events.length > 0) state.lastActiveTick = state.tick;
  return turns;
}

function shuffle({ stream }: RunState, list: Instance[]): void {
  for (let place = list.length - 1; place > 0; place--) {
    const other = stream.below(place + 1);
    [list[place], list[other]] = [required(list[other]), required(list[place])];
  }
}

function drawKey({ program, stream }: RunState): Key {
  return stream.draw(program.hasActionKey ? AUTOPILOT_KEYS_WITH_ACTION : AUTOPILOT_KEYS);
}

function isLeaving({ removed, dying, becoming }: Instance): boolean {
  return removed || dying || becoming !== null;
}

function react(state: RunState, me: Instance): void {
  if (me.entity.whenever.length > 0) tryWhenever(state, me);
  if (me.node.edges.length > 0 && !isLeaving(me)) followEdge(state, me);
}

function tryWhenever(state: RunState, me: Instance): void {
  for (const rule of me.entity.whenever) {
    if (isLeaving(me)) return;
    if (holds(state, me, rule)) perform(state, me, rule.actions);
  }
}

function followEdge(state: RunState, me: Instance): void {
  const { edges } = me.node;
  for (let place = 0; place < edges.length; place++) {
    const edge = edges[place] as LinkedEdge;
    if (!holds(state, me, edge)) continue;
    if (edge.destination !== me.node) me.stay = 0;
    me.node = edge.destination;
    me.lastEdge = edge;
    tally(state.edgeUses, edge.serial);
    state.visitedNodes[edge.destination.serial] = 1;
    if (edge.actions.length > 0) perform(state, me, edge.actions);
    return;
  }
}

function settle(state: RunState): void {
  if (!state.unsettled) return;
  state.unsettled = false;
  const { instances } = state;
  for (const me of instances) if (me.dying && !me.removed) state.remove(me);
  for (let place = 0; place < instances.length; place++) {
    const me = required(instances[place]);
    if (me.becoming && !me.removed) giveNumbers(state, state.replace(place, me.becoming), me);
  }
}
