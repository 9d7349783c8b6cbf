/** The ways out of the language's traps that need no choice from the maker. In place, on a draft. */

import type { Edge, Entity, MachineNode, Rule } from "../../../api/types";
import { type Action, blank, spell } from "../../../model/phrases";
import { required } from "../../../model/required";
import { actionsOf, isFallback } from "../../../model/rules";
import { actionsIn, addRule, setActionsIn } from "./lines";
import { removeNode, WAITING } from "./machine";

/** What the node that an edge leads to does. */
export function actionsAfter({ nodes }: Entity, { destination }: Edge): Action[] {
  return actionsOf(required(nodes[destination]));
}

/** Whether the edge's node can be spared a take, with no harm to any other way there. */
export function canTakeAtOnce(entity: Entity, edge: Edge): boolean {
  const ways = entity.edges.filter(({ destination }) => destination === edge.destination);
  return wayPast(entity, edge) !== undefined || (edge.destination !== 0 && ways.length === 1);
}

/** The edge does `prompt`, in place of its node's `late`. */
export function takeAtOnce(entity: Entity, edge: Edge, late: Action, prompt: Action): void {
  setActionsIn(edge, [...actionsIn(edge), prompt]);
  const onward = wayPast(entity, edge);
  if (onward !== undefined) {
    bypass(entity, edge, onward);
    return;
  }
  const left = actionsAfter(entity, edge).filter((action) => spell(action) !== spell(late));
  setActionsIn(required(entity.nodes[edge.destination]), left.length > 0 ? left : [WAITING]);
}

/** The edge does all that its last node did. */
export function endAtOnce(entity: Entity, edge: Edge): void {
  setActionsIn(edge, [...actionsIn(edge), ...actionsAfter(entity, edge)]);
  bypass(entity, edge, edge.source);
}

export function reactToTouch(entity: Entity, target: string, actions: readonly Action[]): void {
  addRule(entity, "always", [{ ...blank.condition("touch"), target }], actions);
}

/** In each of these lines of it, or else in all. */
export function rewriteActions(
  entity: Entity,
  rewrite: (action: Action) => Action | Action[],
  lines: readonly (MachineNode | Edge | Rule)[] = [
    ...entity.nodes,
    ...entity.edges,
    ...(entity.whenever ?? []),
  ],
): void {
  for (const line of lines) {
    setActionsIn(line, actionsIn(line).flatMap(rewrite));
  }
}

/** Where the edge's node always goes on to, if it does just one thing. */
function wayPast(entity: Entity, edge: Edge): number | undefined {
  const [exit, another] = entity.edges.filter(({ source }) => source === edge.destination);
  if (!exit || another || !isFallback(exit) || exit.then?.length) return undefined;
  const isBrief = actionsAfter(entity, edge).length === 1 && exit.destination !== exit.source;
  return isBrief ? exit.destination : undefined;
}

/** The node goes once nothing leads to it. */
function bypass(entity: Entity, edge: Edge, onward: number): void {
  const node = edge.destination;
  edge.destination = onward;
  const isUsed = entity.edges.some((one) => one.destination === node && one.source !== node);
  if (node !== 0 && !isUsed) removeNode(entity, node);
}
