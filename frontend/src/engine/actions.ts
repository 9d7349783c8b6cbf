import { required } from "../model/required";
import type { EventKind } from "../model/vocabulary";
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  EAST,
  leftOf,
  NONE,
  NORTH,
  opposite,
  SOUTH,
  WEST,
} from "./grid";
import {
  ACTION_NAMES,
  type AutomaticAction,
  type LinkedAction,
  type LinkedPlace,
} from "./linking/linked";
import { cellOf, directionOf } from "./places";
import type { Instance, RunState } from "./runState";
import { hasOthers, nearest, oldestAt, shortestWays } from "./senses";
import { assign, evaluate, giveNumbers, read } from "./values";

type ActionStep = (state: RunState, me: Instance, action: LinkedAction) => void;

/** A list always runs to its end, though little of it works once its instance is removed. */
export function perform(state: RunState, me: Instance, actions: readonly LinkedAction[]): void {
  for (let place = 0; place < actions.length; place++) {
    const action = actions[place] as LinkedAction;
    if (!me.removed || action.afterRemoval) STEPS_BY_CODE[action.code]?.(state, me, action);
  }
}

const ACTION_STEPS: Record<Exclude<AutomaticAction, "idle">, ActionStep> = {
  move(state, me, { place }) {
    const direction = chooseDirection(state, me, place);
    if (direction !== NONE) step(state, me, direction, "moved", null);
    else goTo(state, me, cellOf(state, me, required(place)), "moved", null);
  },

  move_wall(state, me, { place, target }) {
    const direction = chooseDirection(state, me, place);
    if (direction === NONE) return;
    me.facing = direction;
    const cell = state.grid.neighbour(me.cell, direction);
    const blocker = oldestAt(state, me, target, cell);
    if (blocker && (!state.program.classic || blocker === state.stack(cell)[0])) {
      state.emit(me, "blocked", blocker);
    } else {
      goTo(state, me, cell, "moved", null);
    }
  },

  push(state, me, { place, target }) {
    const { classic } = state.program;
    if (classic && !place && !hasOthers(state, me, target)) return;
    const direction = chooseDirection(state, me, place);
    if (direction === NONE) return;
    me.facing = direction;
    const cell = state.grid.neighbour(me.cell, direction);
    const load = oldestAt(state, me, target, cell);
    if (!load || (classic && load !== nearest(state, me, target))) {
      goTo(state, me, cell, "moved", null);
      return;
    }
    const further = state.grid.neighbour(cell, direction);
    if (state.isOpen(further) && state.solidsAt(cell) === Number(load.entity.solid)) {
      state.moveTo(load, further);
      load.facing = direction;
      goTo(state, me, cell, "pushed", load);
    }
  },

  chase(state, me, { target }) {
    const quarry = nearest(state, me, target);
    if (!quarry) return;
    const dx = state.grid.gapX(me, quarry);
    const dy = state.grid.gapY(me, quarry);
    if (dx === 0 && dy === 0) return;
    const choice = state.stream.below(Number(dx !== 0) + Number(dy !== 0));
    step(state, me, along(dx, dy, dx !== 0 && choice === 0), "chased", quarry);
  },

  flee(state, me, { target }) {
    const { grid } = state;
    const threat = nearest(state, me, target);
    if (!threat) return;
    const away = grid.distance(threat, me);
    const steps = DIRECTIONS.filter((direction) => {
      const cell = grid.neighbour(me.cell, direction);
      return (
        state.isOpen(cell) && grid.distance(threat, { x: grid.xOf(cell), y: grid.yOf(cell) }) > away
      );
    });
    if (steps.length > 0) step(state, me, state.stream.draw(steps), "fled", threat);
  },

  seek(state, me, { target }) {
    const steps = shortestWays(state, me, target);
    if (steps.length > 0) step(state, me, state.stream.draw(steps), "moved", null);
  },

  face(state, me, { place }) {
    const direction = place?.target
      ? directionTo(state, me, nearest(state, me, place.target))
      : chooseDirection(state, me, place);
    if (direction !== NONE) me.facing = direction;
  },

  turn(_, me, { place }) {
    const { name } = required(place);
    if (name !== "around") me.facing = leftOf(me.facing);
    if (name !== "left") me.facing = opposite(me.facing);
  },

  take(state, me, { place, target }) {
    const cell = place ? cellOf(state, me, place) : null;
    if (cell === NONE) return;
    const taken = cell === null ? nearest(state, me, target) : oldestAt(state, me, target, cell);
    if (!taken) return;
    state.remove(taken);
    state.emit(me, "took", taken);
  },

  clone(state, me, action) {
    create(state, me, action, "cloned");
  },

  add(state, me, action) {
    create(state, me, action, "added");
  },

  transform(state, me, { target }) {
    state.remove(me);
    const successor = state.create(target, me.cell, me.facing, me.lineage);
    giveNumbers(state, successor, me);
    state.emit(me, "transformed", successor);
  },

  become(state, me, { target }) {
    me.becoming = target;
    state.unsettled = true;
    state.emit(me, "became", null);
  },

  die(state, me) {
    if (state.program.classic) state.remove(me);
    else me.dying = true;
    state.unsettled = true;
    state.emit(me, "died", null);
  },

  set(state, me, { number, value }) {
    assign(state, me, required(number), evaluate(state, me, value));
  },

  change(state, me, { number, value }) {
    const changed = required(number);
    assign(state, me, changed, read(state, me, changed) + evaluate(state, me, value));
  },

  say(state, me, { text }) {
    const pieces = text.map((one) => (typeof one === "string" ? one : evaluate(state, me, one)));
    state.emit(me, "said", null, pieces.join(""));
    const listed = state.events.at(-1);
    if (listed?.kind === "said") state.lastSaid = listed;
  },

  sound(state, me, { text }) {
    state.emit(me, "sounded", null, text.join(""));
  },

  win(state, me, action) {
    state.won ??= { entity: me.entity, action, lastEdge: me.lastEdge };
  },

  lose(state, me, action) {
    state.lost ??= { entity: me.entity, action, lastEdge: me.lastEdge };
  },
};

/** Looking a step up by its name takes as long as many a step does. */
const STEPS_BY_CODE = ACTION_NAMES.map(
  (name) => (ACTION_STEPS as Partial<Record<string, ActionStep>>)[name],
);

/** With no place, a random one. */
function chooseDirection(state: RunState, me: Instance, place: LinkedPlace | null): Direction {
  return place ? directionOf(me, place) : state.stream.draw(DIRECTIONS);
}

/** Along the axis with the larger gap, horizontally on a tie. */
function directionTo({ grid }: RunState, me: Instance, other: Instance | null): Direction {
  if (!other || other.cell === me.cell) return NONE;
  const dx = grid.gapX(me, other);
  const dy = grid.gapY(me, other);
  return along(dx, dy, Math.abs(dx) >= Math.abs(dy));
}

function along(dx: number, dy: number, horizontally: boolean): Direction {
  if (horizontally) return dx > 0 ? EAST : WEST;
  return dy > 0 ? SOUTH : NORTH;
}

/** It faces that way even if it cannot go. */
function step(
  state: RunState,
  me: Instance,
  direction: Direction,
  kind: EventKind,
  target: Instance | null,
): void {
  me.facing = direction;
  goTo(state, me, state.grid.neighbour(me.cell, direction), kind, target);
}

function goTo(
  state: RunState,
  me: Instance,
  cell: Cell,
  kind: EventKind,
  target: Instance | null,
): void {
  if (cell === NONE || cell === me.cell || !state.isOpen(cell)) return;
  state.moveTo(me, cell);
  state.emit(me, kind, target);
}

function create(
  state: RunState,
  me: Instance,
  { place, target }: LinkedAction,
  kind: EventKind,
): void {
  const direction = chooseDirection(state, me, place);
  const cell = place ? cellOf(state, me, place) : state.grid.neighbour(me.cell, direction);
  if (cell === NONE || state.room <= 0) return;
  const otherSolids = state.solidsAt(cell) - Number(me.cell === cell && me.entity.solid);
  const fits = place
    ? state.grid.isFloor(cell) && !(target.solid && otherSolids > 0)
    : state.isEmpty(cell);
  if (!fits) return;
  const created = state.create(target, cell, direction === NONE ? me.facing : direction);
  giveNumbers(state, created, me);
  state.emit(me, kind, created);
}
