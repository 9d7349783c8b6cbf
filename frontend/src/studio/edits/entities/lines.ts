/** Changes to the phrases of a node, an edge or a whenever rule, made in place on a draft. */

import type { Edge, Entity, MachineNode, Rule } from "../../../api/types";
import { FLOOR, WALL } from "../../../model/map";
import { type Action, blank, type Condition } from "../../../model/phrases";
import { required } from "../../../model/required";
import { actionsOf, has, isFallback, type Line, partsOf, setActions } from "../../../model/rules";
import { namedIn } from "../../../model/wording";
import { removeRule } from "./machine";

/** Which of an entity's lines. */
export interface Address {
  readonly kind: "node" | "edge" | "whenever";
  readonly number: number;
}

/** Where a rule holds: at a node, by its number, or at all of them. */
export type Home = number | "always";

export const UNCONDITIONAL: Condition = blank.condition("none");
const EDGE_EXTRAS = ["place", "left", "right", "negated", "more"] as const;

export function linesLike(
  { nodes, edges, whenever = [] }: Entity,
  { kind }: Pick<Address, "kind">,
) {
  return { node: nodes, edge: edges, whenever }[kind];
}

export function lineAt(entity: Entity, address: Address) {
  return linesLike(entity, address)[address.number];
}

export function ruleAt(entity: Entity, address: Address): Edge | Rule {
  return required(lineAt(entity, address)) as Edge | Rule;
}

/** What a node does, or what a rule does at once. */
export function actionsIn(line: Line): Action[] {
  return "action" in line ? actionsOf(line) : (line.then ?? []);
}

export function setActionsIn(line: MachineNode | Edge | Rule, actions: readonly Action[]): void {
  if ("action" in line) setActions(line, actions);
  // biome-ignore lint/suspicious/noThenProperty: the JSON form has this field
  else if (actions.length > 0) line.then = [...actions];
  else delete (line as Edge).then;
}

/** With none, it always holds. */
export function setParts(rule: Edge | Rule, parts: readonly Condition[]): void {
  const [first = UNCONDITIONAL, ...more] = parts;
  if ("parts" in rule) {
    rule.parts = [first, ...more];
    return;
  }
  for (const field of EDGE_EXTRAS) delete rule[field];
  Object.assign(rule, first, more.length > 0 && { more });
}

export function addPart(rule: Edge | Rule, part: Condition): void {
  setParts(rule, isFallback(rule) ? [part] : [...partsOf(rule), part]);
}

/** Actions that say "it" go on meaning whatever the condition finds. */
export function changePart(rule: Edge | Rule, place: number, part: Condition): void {
  const [before] = namedIn(rule);
  setParts(rule, partsOf(rule).with(place, part));
  const [after] = namedIn(rule);
  if (!before || !after || after === WALL || after === FLOOR) return;
  for (const action of rule.then ?? []) {
    if (action.target === before && !has(action, "creates")) action.target = after;
  }
}

export function negated({ negated, ...part }: Condition): Condition {
  return negated ? part : { ...part, negated: true };
}

/** One that acts at once, and leads to no other node. */
export function addRule(
  entity: Entity,
  home: Home,
  parts: readonly Condition[],
  actions: readonly Action[],
): Address {
  if (home === "always") {
    entity.whenever ??= [];
    // biome-ignore lint/suspicious/noThenProperty: the JSON form has this field
    entity.whenever.push({ parts: [...parts], then: [...actions] });
    return { kind: "whenever", number: entity.whenever.length - 1 };
  }
  const edge = { source: home, destination: home, ...UNCONDITIONAL };
  setParts(edge, parts);
  setActionsIn(edge, actions);
  entity.edges.push(edge);
  return { kind: "edge", number: entity.edges.length - 1 };
}

export function deleteRule(entity: Entity, { kind, number }: Address): void {
  if (kind === "edge") removeRule(entity, number);
  else entity.whenever?.splice(number, 1);
  if (entity.whenever?.length === 0) delete entity.whenever;
}

/**
 * Returns where it now is. A whenever rule leads to no node, so an edge that did nothing else then
 * does what its node did.
 */
export function rehome(entity: Entity, address: Address, home: Home): Address {
  const rule = ruleAt(entity, address);
  if ("source" in rule && home !== "always") {
    if (rule.destination === rule.source) rule.destination = home;
    rule.source = home;
    return address;
  }
  const actions = rule.then ?? actionsOf(required(entity.nodes[(rule as Edge).destination]));
  const moved = addRule(entity, home, partsOf(rule), actions);
  if (rule.comment) ruleAt(entity, moved).comment = rule.comment;
  deleteRule(entity, address);
  return moved;
}
