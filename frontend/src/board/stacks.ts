import type { Entity } from "../api/types";
import type { Instance } from "../engine/runState";
import { isPlayable, linesOf } from "../model/machine";
import { moves } from "../model/rules";

const SUBJECT_LAYER = 8;
const layers = new WeakMap<Entity, number>();

/** The subject is on top; then the player, what is solid, and what moves; then the newest. */
export function fromBelow(stack: readonly Instance[], subject: Instance | null = null): Instance[] {
  const layer = (one: Instance) =>
    one === subject ? SUBJECT_LAYER : layerOf(one.entity.definition);
  return stack.toSorted((a, b) => layer(a) - layer(b));
}

function layerOf(entity: Entity): number {
  const known = layers.get(entity);
  if (known !== undefined) return known;
  let layer = 0;
  if (isPlayable(entity)) layer += 4;
  if (entity.solid) layer += 2;
  if (linesOf(entity).some(moves)) layer += 1;
  layers.set(entity, layer);
  return layer;
}
