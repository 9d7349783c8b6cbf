import { produce } from "immer";
import type { Entity, Fortress } from "../../../api/types";
import { glyphError } from "../../../model/characters";
import { nodesWhere, reachableNodes } from "../../../model/machine";
import { blank, mapGlyphs, mentions, type Phrase } from "../../../model/phrases";
import { required } from "../../../model/required";
import { ACTIONS } from "../../../model/vocabulary";
import { nameForCopy } from "../../../model/wording";
import { dropStrandedComments } from "../comments";
import { findNode, removeNodes, WAITING } from "./machine";
import { bypass, changeOrMerge } from "./merging";

export function editEntity(
  fortress: Fortress,
  number: number,
  recipe: (entity: Entity) => unknown,
): Fortress {
  return produce(fortress, ({ entities }) => {
    const entity = required(entities[number]);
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
  const original = required(fortress.entities[number]);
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
  const from = required(fortress.entities[number]).glyph;
  return produce(fortress, ({ entities, instances, win, lose }) => {
    for (const entity of entities) retarget(entity, from, to);
    for (const placed of instances) if (placed.glyph === from) placed.glyph = to;
    replaceGlyph([...win, ...lose], from, to);
  });
}

/** With every instance, node, edge and part of a goal that names it. */
export function removeEntity(fortress: Fortress, number: number): Fortress {
  const { glyph } = required(fortress.entities[number]);
  return produce(fortress, (draft) => {
    draft.entities.splice(number, 1);
    for (const entity of draft.entities) {
      forget(entity, glyph);
      dropStrandedComments(entity);
    }
    draft.instances = draft.instances.filter((placed) => placed.glyph !== glyph);
    draft.win = draft.win.filter((term) => !mentions(term, glyph));
    draft.lose = draft.lose.filter((term) => !mentions(term, glyph));
  });
}

/** It goes on moving as it did, and no way through its machine is cut off. */
function forget(entity: Entity, glyph: string): void {
  entity.edges = entity.edges.filter((edge) => !mentions(edge, glyph));
  for (const [action, { without_target }] of Object.entries(ACTIONS).reverse()) {
    if (!without_target) continue;
    const number = findNode(entity, { action, target: glyph });
    if (!reachableNodes(entity).has(number)) continue;
    changeOrMerge(entity, number, blank.action(without_target));
  }
  const naming = nodesNaming(entity, glyph);
  for (const number of naming) if (number > 0) bypass(entity, number);
  removeNodes(entity, naming);
}

export function nodesNaming(entity: Entity, glyph: string): number[] {
  return nodesWhere(entity, (node) => mentions(node, glyph));
}

function retarget(entity: Entity, from: string, to: string): void {
  if (entity.glyph === from) entity.glyph = to;
  replaceGlyph([...entity.nodes, ...entity.edges], from, to);
}

function replaceGlyph(phrases: readonly Phrase[], from: string, to: string): void {
  const change = (glyph: string) => (glyph === from ? to : glyph);
  for (const phrase of phrases) Object.assign(phrase, mapGlyphs(phrase, change));
}

function isFree({ entities }: Fortress, glyph: string): boolean {
  return !glyphError(glyph) && entities.every((entity) => entity.glyph !== glyph);
}

function freeGlyph(fortress: Fortress): string {
  for (let code = "A".charCodeAt(0); ; code++) {
    const glyph = String.fromCodePoint(code);
    if (/\p{Letter}/u.test(glyph) && isFree(fortress, glyph)) return glyph;
  }
}
