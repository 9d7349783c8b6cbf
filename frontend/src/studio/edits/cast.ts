import { produce } from "immer";
import type { Entity, Fortress, GoalTerm } from "../../api/types";
import { glyphFault } from "../../model/characters";
import { reachableNodes } from "../../model/machine";
import { present } from "../../model/present";
import { actionOf } from "../../model/vocabulary";
import { nameForCopy } from "../../model/wording";
import { dropStrandedComments } from "./comments";
import { findNode, removeNodes, WAITING } from "./machine";
import { bypass, changeOrMerge } from "./merging";

export function editEntity(
  fortress: Fortress,
  number: number,
  recipe: (entity: Entity) => unknown,
): Fortress {
  return produce(fortress, ({ entities }) => {
    const entity = present(entities[number]);
    recipe(entity);
    dropStrandedComments(entity);
  });
}

export function addEntity(fortress: Fortress): Fortress {
  const entity = {
    glyph: freeGlyph(fortress),
    nodes: [{ ...WAITING, position: null }],
    edges: [],
    name: "",
    solid: false,
    alert: false,
    colour: null,
    sprite: null,
    origin: "",
  };
  return { ...fortress, entities: [...fortress.entities, entity] };
}

/** Where the original names its own kind, so does the copy. */
export function copyEntity(fortress: Fortress, number: number): Fortress {
  const original = present(fortress.entities[number]);
  const copy = produce(original, (entity) => {
    entity.name &&= nameForCopy(entity.name);
    retarget(entity, original.glyph, freeGlyph(fortress));
  });
  return { ...fortress, entities: [...fortress.entities, copy] };
}

/** If it `lends`, the name's initial becomes the glyph too, where that is free. */
export function nameEntity(
  fortress: Fortress,
  number: number,
  name: string,
  lends: boolean,
): Fortress {
  const named = editEntity(fortress, number, (entity) => Object.assign(entity, { name }));
  const [initial = ""] = name;
  return lends && isFree(fortress, initial) ? changeGlyph(named, number, initial) : named;
}

export function changeGlyph(fortress: Fortress, number: number, to: string): Fortress {
  const from = present(fortress.entities[number]).glyph;
  return produce(fortress, ({ entities, instances, win, lose }) => {
    for (const entity of entities) retarget(entity, from, to);
    for (const placed of instances) if (placed.glyph === from) placed.glyph = to;
    for (const term of [...win, ...lose]) {
      if (term.target === from) term.target = to;
      if (term.on === from) term.on = to;
    }
  });
}

/** With every instance, node, edge and part of a goal that names it. */
export function removeEntity(fortress: Fortress, number: number): Fortress {
  const { glyph } = present(fortress.entities[number]);
  return produce(fortress, (draft) => {
    draft.entities.splice(number, 1);
    for (const entity of draft.entities) {
      forget(entity, glyph);
      dropStrandedComments(entity);
    }
    draft.instances = draft.instances.filter((placed) => placed.glyph !== glyph);
    draft.win = draft.win.filter((term) => !names(term, glyph));
    draft.lose = draft.lose.filter((term) => !names(term, glyph));
  });
}

/** It goes on moving as it did, and no way through its machine is cut off. */
function forget(entity: Entity, glyph: string): void {
  entity.edges = entity.edges.filter(({ target }) => target !== glyph);
  for (const action of ["play_push", "play_m_wall", "push", "move_wall"]) {
    const number = findNode(entity, { action, target: glyph });
    if (!reachableNodes(entity).has(number)) continue;
    const plain = actionOf({ action }).plays ? "play_move" : "move";
    changeOrMerge(entity, number, { action: plain, target: null });
  }
  const naming = nodesNaming(entity, glyph);
  for (const number of naming) if (number > 0) bypass(entity, number);
  removeNodes(entity, naming);
}

export function nodesNaming({ nodes }: Entity, glyph: string): number[] {
  return [...nodes.keys()].filter((number) => nodes[number]?.target === glyph);
}

export function names({ target, on }: GoalTerm, glyph: string): boolean {
  return target === glyph || on === glyph;
}

function retarget(entity: Entity, from: string, to: string): void {
  if (entity.glyph === from) entity.glyph = to;
  for (const part of [...entity.nodes, ...entity.edges]) if (part.target === from) part.target = to;
}

function isFree({ entities }: Fortress, glyph: string): boolean {
  return !glyphFault(glyph) && entities.every((entity) => entity.glyph !== glyph);
}

function freeGlyph(fortress: Fortress): string {
  for (let code = "A".charCodeAt(0); ; code++) {
    const glyph = String.fromCodePoint(code);
    if (/\p{Letter}/u.test(glyph) && isFree(fortress, glyph)) return glyph;
  }
}
