import type { Entity } from "../api/types";
import type { Instance } from "../engine/runState";
import { isPlayable } from "../model/machine";
import { moves } from "../model/phrases";

const SUBJECT_LAYER = 8;
const layers = new WeakMap<Entity, number>();

/** The subject is on top; then the player, what is solid, and what moves; then the newest. */
export function fromBelow(stack: readonly Instance[], subject: Instance | null = null): Instance[] {
  const layer = (one: Instance) =>
    one === subject ? SUBJECT_LAYER : layerOf(one.entity.definition);
  return stack.toSorted((a, b) => layer(a) - layer(b));
}

function layerOf(entity: Entity): number {
  const layer =
    layers.get(entity) ??
    4 * Number(isPlayable(entity)) + 2 * Number(entity.solid) + Number(entity.nodes.some(moves));
  layers.set(entity, layer);
  return layer;
}
