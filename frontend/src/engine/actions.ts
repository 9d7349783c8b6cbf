import type { EventKind } from "../model/vocabulary";
import type { AutomaticAction, LinkedEntity } from "./program";
import { distance, nearest, oldestAt } from "./senses";
import type { Instance, World } from "./world";

export type Key = "U" | "D" | "L" | "R" | ".";

interface Direction {
  readonly dx: number;
  readonly dy: number;
}

/** A null key is autopilot. */
type Action = (world: World, me: Instance, key: Key | null) => void;

const SOUTH = { dx: 0, dy: 1 };
const NORTH = { dx: 0, dy: -1 };
const EAST = { dx: 1, dy: 0 };
const WEST = { dx: -1, dy: 0 };
const DIRECTIONS = [SOUTH, NORTH, EAST, WEST];
const KEY_DIRECTIONS = { U: NORTH, D: SOUTH, L: WEST, R: EAST, ".": null };
const AUTOPILOT_DIRECTIONS = Object.values(KEY_DIRECTIONS);

export const ACTION_STEPS: Record<AutomaticAction, Action> = {
  idle() {},

  move(world, me, key) {
    const direction = chooseDirection(world, me, key);
    if (direction) step(world, me, direction, "moved", null);
  },

  move_wall(world, me, key) {
    const direction = chooseDirection(world, me, key);
    if (!direction) return;
    const x = me.x + direction.dx;
    const y = me.y + direction.dy;
    const blocker = oldestAt(world, me, me.node.target, x, y);
    if (blocker && (!world.program.classic || blocker === world.at(x, y)[0])) {
      emit(world, me, "blocked", blocker);
    } else {
      step(world, me, direction, "moved", null);
    }
  },

  push(world, me, key) {
    const { classic } = world.program;
    const closest = classic ? nearest(world, me, me.node.target) : null;
    if (classic && !closest && !me.node.played) return;
    const direction = chooseDirection(world, me, key);
    if (!direction) return;
    const load = oldestAt(world, me, me.node.target, me.x + direction.dx, me.y + direction.dy);
    if (!load || (classic && load !== closest)) {
      step(world, me, direction, "moved", null);
      return;
    }
    const x = load.x + direction.dx;
    const y = load.y + direction.dy;
    if (world.isOpen(x, y) && world.solidsAt(load.x, load.y) === Number(load.entity.solid)) {
      world.moveTo(load, x, y);
      step(world, me, direction, "pushed", load);
    }
  },

  chase(world, me) {
    const quarry = nearest(world, me, me.node.target);
    if (!quarry) return;
    const steps = [];
    if (quarry.x !== me.x) steps.push(quarry.x > me.x ? EAST : WEST);
    if (quarry.y !== me.y) steps.push(quarry.y > me.y ? SOUTH : NORTH);
    if (steps.length > 0) step(world, me, world.stream.draw(steps), "chased", quarry);
  },

  flee(world, me) {
    const threat = nearest(world, me, me.node.target);
    if (!threat) return;
    const away = distance(threat, me.x, me.y);
    const steps = DIRECTIONS.filter(
      ({ dx, dy }) =>
        world.isOpen(me.x + dx, me.y + dy) && distance(threat, me.x + dx, me.y + dy) > away,
    );
    if (steps.length > 0) step(world, me, world.stream.draw(steps), "fled", threat);
  },

  take(world, me) {
    const taken = nearest(world, me, me.node.target);
    if (!taken) return;
    world.remove(taken);
    emit(world, me, "took", taken);
  },

  clone(world, me) {
    createBeside(world, me, me.entity, "cloned");
  },

  add(world, me) {
    createBeside(world, me, me.node.target, "added");
  },

  transform(world, me) {
    world.remove(me);
    emit(world, me, "transformed", world.create(me.node.target, me.x, me.y, me.line));
  },

  die(world, me) {
    if (world.program.classic) world.remove(me);
    else me.dying = true;
    emit(world, me, "died", null);
  },
};

/** A random direction or, at a play_ node, the key's; null to skip. */
function chooseDirection(world: World, me: Instance, key: Key | null): Direction | null {
  if (!me.node.played) return world.stream.draw(DIRECTIONS);
  return key === null ? world.stream.draw(AUTOPILOT_DIRECTIONS) : KEY_DIRECTIONS[key];
}

function step(
  world: World,
  me: Instance,
  { dx, dy }: Direction,
  kind: EventKind,
  target: Instance | null,
): void {
  if (!world.isOpen(me.x + dx, me.y + dy)) return;
  world.moveTo(me, me.x + dx, me.y + dy);
  emit(world, me, kind, target);
}

function createBeside(world: World, me: Instance, entity: LinkedEntity, kind: EventKind): void {
  const { dx, dy } = world.stream.draw(DIRECTIONS);
  const x = me.x + dx;
  const y = me.y + dy;
  if (world.isFloor(x, y) && world.at(x, y).length === 0) {
    emit(world, me, kind, world.create(entity, x, y));
  }
}

function emit(world: World, actor: Instance, kind: EventKind, target: Instance | null): void {
  world.events.push({ kind, actor, x: actor.x, y: actor.y, target });
}
