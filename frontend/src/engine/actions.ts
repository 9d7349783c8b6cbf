import type { EventKind } from "../model/vocabulary";
import type { AutomaticAction, LinkedEntity } from "./program";
import type { Key } from "./run";
import type { Instance, RunState } from "./runState";
import { distance, nearest, oldestAt } from "./senses";

interface Direction {
  readonly dx: number;
  readonly dy: number;
}

/** A null key is autopilot. */
type ActionStep = (state: RunState, me: Instance, key: Key | null) => void;

const SOUTH = { dx: 0, dy: 1 };
const NORTH = { dx: 0, dy: -1 };
const EAST = { dx: 1, dy: 0 };
const WEST = { dx: -1, dy: 0 };
const DIRECTIONS = [SOUTH, NORTH, EAST, WEST];
const KEY_DIRECTIONS = { U: NORTH, D: SOUTH, L: WEST, R: EAST, ".": null };
const AUTOPILOT_DIRECTIONS = Object.values(KEY_DIRECTIONS);

export const ACTION_STEPS: Record<AutomaticAction, ActionStep> = {
  idle() {},

  move(state, me, key) {
    const direction = chooseDirection(state, me, key);
    if (direction) step(state, me, direction, "moved", null);
  },

  move_wall(state, me, key) {
    const direction = chooseDirection(state, me, key);
    if (!direction) return;
    const x = me.x + direction.dx;
    const y = me.y + direction.dy;
    const blocker = oldestAt(state, me, me.node.target, x, y);
    if (blocker && (!state.program.classic || blocker === state.at(x, y)[0])) {
      emit(state, me, "blocked", blocker);
    } else {
      step(state, me, direction, "moved", null);
    }
  },

  push(state, me, key) {
    const { classic } = state.program;
    const closest = classic ? nearest(state, me, me.node.target) : null;
    if (classic && !closest && !me.node.played) return;
    const direction = chooseDirection(state, me, key);
    if (!direction) return;
    const load = oldestAt(state, me, me.node.target, me.x + direction.dx, me.y + direction.dy);
    if (!load || (classic && load !== closest)) {
      step(state, me, direction, "moved", null);
      return;
    }
    const x = load.x + direction.dx;
    const y = load.y + direction.dy;
    if (state.isOpen(x, y) && state.solidsAt(load.x, load.y) === Number(load.entity.solid)) {
      state.moveTo(load, x, y);
      step(state, me, direction, "pushed", load);
    }
  },

  chase(state, me) {
    const quarry = nearest(state, me, me.node.target);
    if (!quarry) return;
    const steps = [];
    if (quarry.x !== me.x) steps.push(quarry.x > me.x ? EAST : WEST);
    if (quarry.y !== me.y) steps.push(quarry.y > me.y ? SOUTH : NORTH);
    if (steps.length > 0) step(state, me, state.stream.draw(steps), "chased", quarry);
  },

  flee(state, me) {
    const threat = nearest(state, me, me.node.target);
    if (!threat) return;
    const away = distance(threat, me.x, me.y);
    const steps = DIRECTIONS.filter(
      ({ dx, dy }) =>
        state.isOpen(me.x + dx, me.y + dy) && distance(threat, me.x + dx, me.y + dy) > away,
    );
    if (steps.length > 0) step(state, me, state.stream.draw(steps), "fled", threat);
  },

  take(state, me) {
    const taken = nearest(state, me, me.node.target);
    if (!taken) return;
    state.remove(taken);
    emit(state, me, "took", taken);
  },

  clone(state, me) {
    createBeside(state, me, me.entity, "cloned");
  },

  add(state, me) {
    createBeside(state, me, me.node.target, "added");
  },

  transform(state, me) {
    state.remove(me);
    const successor = state.create(me.node.target, me.x, me.y, me.lineage);
    emit(state, me, "transformed", successor);
  },

  die(state, me) {
    if (state.program.classic) state.remove(me);
    else me.dying = true;
    emit(state, me, "died", null);
  },
};

/** A random direction or, at a play_ node, the key's; null to skip. */
function chooseDirection(state: RunState, me: Instance, key: Key | null): Direction | null {
  if (!me.node.played) return state.stream.draw(DIRECTIONS);
  return key === null ? state.stream.draw(AUTOPILOT_DIRECTIONS) : KEY_DIRECTIONS[key];
}

function step(
  state: RunState,
  me: Instance,
  { dx, dy }: Direction,
  kind: EventKind,
  target: Instance | null,
): void {
  if (!state.isOpen(me.x + dx, me.y + dy)) return;
  state.moveTo(me, me.x + dx, me.y + dy);
  emit(state, me, kind, target);
}

function createBeside(state: RunState, me: Instance, entity: LinkedEntity, kind: EventKind): void {
  const { dx, dy } = state.stream.draw(DIRECTIONS);
  const x = me.x + dx;
  const y = me.y + dy;
  if (state.isFloor(x, y) && state.at(x, y).length === 0) {
    const created = state.create(entity, x, y);
    emit(state, me, kind, created);
  }
}

function emit(state: RunState, actor: Instance, kind: EventKind, target: Instance | null): void {
  state.events.push({ kind, actor, x: actor.x, y: actor.y, target });
}
