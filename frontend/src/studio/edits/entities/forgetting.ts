/** Taking every mention of a glyph out of an entity's rules. In place, on a draft of it. */

import type { Action, Entity } from "../../../api/types";
import { nodesWhere, reachableNodes, spellEdge } from "../../../model/machine";
import { blank, isExpression, mentions } from "../../../model/phrases";
import {
  actionsOf,
  type Conditional,
  isSimple,
  lineMentions,
  partsOf,
  setActions,
} from "../../../model/rules";
import { ACTIONS, actionOf } from "../../../model/vocabulary";
import { findNode, removeNodes } from "./machine";
import { bypass, changeOrMerge } from "./merging";

/** It goes on moving as it did, and no way through its machine is cut off. */
export function forget(entity: Entity, glyph: string): void {
  forgetInRules(entity, glyph);
  for (const number of entity.numbers ?? []) {
    if (isExpression(number.start) && mentions(number.start, glyph)) number.start = 0;
  }
  for (const node of entity.nodes.filter((one) => !isSimple(one) && lineMentions(one, glyph))) {
    const left = without(actionsOf(node), glyph);
    if (left.length > 0) setActions(node, left);
  }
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

function nodesNaming(entity: Entity, glyph: string): number[] {
  return nodesWhere(entity, (node) => lineMentions(node, glyph));
}

/** A rule that asks about it goes. Any other keeps the actions that do not name it. */
function forgetInRules(entity: Entity, glyph: string): void {
  const stays = (line: Conditional) => !partsOf(line).some((part) => mentions(part, glyph));
  for (const { then: actions } of [...entity.edges, ...(entity.whenever ?? [])]) {
    actions?.splice(0, actions.length, ...without(actions, glyph));
  }
  const edges = entity.edges.filter(stays);
  const spellings = edges.map(spellEdge);
  entity.edges = edges.filter((edge, place) => spellings.indexOf(spellEdge(edge)) === place);
  for (const edge of entity.edges) if (edge.then?.length === 0) delete edge.then;
  entity.whenever &&= entity.whenever.filter((rule) => stays(rule) && rule.then.length > 0);
  if (entity.whenever?.length === 0) delete entity.whenever;
}

/** A step that would have pushed or avoided it is still taken. */
function without(actions: readonly Action[], glyph: string): Action[] {
  return actions.flatMap((action) => {
    if (!mentions(action, glyph)) return action;
    const plain = actionOf(action).without_target;
    return plain ? { ...action, action: plain, target: null } : [];
  });
}
