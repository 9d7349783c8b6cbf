/** What one tick meant for the player, in short sentences. */
import { aims, playerIn } from "../../board/players";
import { DIRECTIONS, type Direction, NONE } from "../../engine/grid";
import type { LinkedAction } from "../../engine/linking/linked";
import { KEY_DIRECTIONS } from "../../engine/places";
import type { Program } from "../../engine/program";
import type { Event, Instance, RunState } from "../../engine/runState";
import { ACTIONS, type Effect } from "../../model/vocabulary";
import { labelOf } from "../../model/wording";
import { nameOf, namesOf, wayOf } from "./cells";

/** What a tick is compared with. A run changes in place, so it is a copy. */
export interface Before {
  readonly program: Program;
  readonly player: Instance | undefined;
  /** For each direction, who stood next to the player. */
  readonly beside: readonly (readonly Instance[])[];
}

export function snapshot(state: RunState, lineage?: number): Before {
  const { program, grid } = state;
  const player = playerIn(state, lineage);
  if (!player) return { program, player, beside: [] };
  const beside = DIRECTIONS.map((way) => [...state.stack(grid.neighbour(player.cell, way))]);
  return { program, player: { ...player }, beside };
}

/** Where the player went, or why it did not. Null if it neither moved nor was asked to. */
export function describeStep(before: Before, state: RunState) {
  const was = before.player;
  const me = state.instances.find(({ lineage }) => lineage === was?.lineage);
  if (!was || !me) return null;
  if (me.cell !== was.cell) {
    const under = namesOf(state.stack(me.cell).filter((other) => other !== me));
    return { moved: true, words: `Moved to ${me.x}, ${me.y}${under && `, with ${under}`}.` };
  }
  const way = KEY_DIRECTIONS[me.key];
  if (way === NONE) return null;
  const obstacle = obstacleOf(before, was, way, state);
  const turned = me.facing !== was.facing && aims(me.entity.definition);
  const words = obstacle ? `Blocked by ${obstacle}.` : "Did not move.";
  return { moved: false, words: turned ? `${words} Facing ${wayOf(me.facing)}.` : words };
}

/** What the player did, what was done to it, and what happened within a step of it. */
export function describeEvents({ player }: Before, state: RunState): string[] {
  if (!player) return [];
  const me = state.instances.find(({ lineage }) => lineage === player.lineage);
  const deeds = state.events.flatMap((event) => sentenceOf(event, me ?? player, state) ?? []);
  return me ? [...deeds, ...arrivalsAt(me, state)] : deeds;
}

function sentenceOf(event: Event, me: Instance, state: RunState): string | null {
  const { kind, actor, target, into } = event;
  const isMine = actor.lineage === me.lineage;
  if (!isMine && state.grid.distance(event, me) > 1 && target?.lineage !== me.lineage) return null;
  const who = isMine ? "You" : nameOf(actor);
  const whom = target && (target.lineage === me.lineage ? "you" : nameOf(target));
  if (kind === "died") return `${who} ${isMine ? "are" : "is"} gone.`;
  if (into) return `${who} became ${labelOf(into.definition)}.`;
  if (!target) return null;
  if (kind === "transformed") return `${who} became ${nameOf(target)}.`;
  if (kind === "took") return `${who} took ${whom}.`;
  if (kind === "added" || kind === "cloned") return `${who} made ${nameOf(target)}.`;
  if (kind !== "pushed") return null;
  const others = target.removed ? [] : state.stack(target.cell).filter((one) => one !== target);
  return `${who} pushed ${whom}${others.length > 0 ? `, now with ${namesOf(others)}` : ""}.`;
}

/** Those who have just walked up to the player. */
function arrivalsAt(me: Instance, state: RunState): string[] {
  const walkers = new Set(state.events.filter(isStep).map(({ actor }) => actor));
  walkers.delete(me);
  const here = state.stack(me.cell).filter((one) => walkers.has(one));
  const beside = DIRECTIONS.flatMap((way) => {
    const stack = state.stack(state.grid.neighbour(me.cell, way));
    const come = stack.filter((one) => walkers.has(one));
    return come.length > 0 ? `${namesOf(come)} came beside you, ${wayOf(way)}.` : [];
  });
  return here.length > 0 ? [`${namesOf(here)} came into your cell.`, ...beside] : beside;
}

function isStep({ kind }: Event): boolean {
  return kind === "moved" || kind === "chased" || kind === "fled" || kind === "pushed";
}

/** Null unless the key asked for a step, and something stood in its way throughout the tick. */
function obstacleOf(before: Before, was: Instance, way: Direction, state: RunState): string | null {
  const { events, grid } = state;
  const mine = events.filter(({ actor }) => actor.lineage === was.lineage);
  const blocker = mine.find(({ kind }) => kind === "blocked")?.target;
  if (blocker) return nameOf(blocker);
  const rules = [was.node, ...was.node.edges, ...was.entity.whenever];
  const steps = rules
    .flatMap(({ actions }) => actions)
    .filter((action) => does(action, "moves"))
    .filter(({ place }) => place?.name === "key" || place?.way === way);
  if (steps.length === 0 || mine.some(isStep)) return null;
  const cell = grid.neighbour(was.cell, way);
  if (!grid.isFloor(cell)) return "a wall";
  const loads = steps.filter((action) => does(action, "pushes")).map(({ target }) => target);
  const obstacle = state
    .stack(cell)
    .filter((one) => before.beside[way]?.includes(one))
    .find(({ entity }) => entity.solid || loads.includes(entity));
  return obstacle ? nameOf(obstacle) : null;
}

function does({ name }: LinkedAction, effect: Effect): boolean {
  return Boolean(ACTIONS[name].effects?.includes(effect));
}
