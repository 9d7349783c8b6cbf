/** Changes to one entity's machine, made in place on a draft of it. */

import type { Edge, Entity, Point } from "../../../api/types";
import { positionsOf, tidyPositions } from "../../../graph/layout";
import { exits, priorityOf, spellNode } from "../../../model/machine";
import { type Action, blank, type Condition } from "../../../model/phrases";
import { required } from "../../../model/required";
import {
  actionsOf,
  type Doing,
  doingOf,
  isFallback,
  isInert,
  isSimple,
  setActions,
} from "../../../model/rules";
import { shifted } from "../lists";

/** A node that is there, by its number, or one to be added. */
export type Destination = number | Action;

export const WAITING: Action = blank.action("idle");

export function findNode({ nodes }: Entity, action: Doing): number {
  return nodes.findIndex((node) => spellNode(node) === spellNode(action));
}

export function addNode(entity: Entity, doing: Doing, position: Point | null = null): number {
  entity.nodes.push({ ...doingOf(actionsOf(doing)), position });
  return entity.nodes.length - 1;
}

/** The node that does this, which is added if need be. */
export function nodeFor(entity: Entity, action: Doing): number {
  const found = isInert(action) ? -1 : findNode(entity, action);
  return found < 0 ? addNode(entity, action) : found;
}

export function changeNode(entity: Entity, number: number, doing: Doing): void {
  setActions(required(entity.nodes[number]), actionsOf(doing));
}

/** With their edges. The start stays first: if it is among them, it waits instead. */
export function removeNodes(entity: Entity, numbers: readonly number[]): void {
  if (numbers.includes(0)) changeNode(entity, 0, WAITING);
  renumber(
    entity,
    [...entity.nodes.keys()].filter((node) => node === 0 || !numbers.includes(node)),
  );
}

/** With its edges. If it was the start, the next node becomes that. */
export function removeNode(entity: Entity, number: number): void {
  renumber(entity, [...entity.nodes.keys()].toSpliced(number, 1));
}

export function makeStart(entity: Entity, number: number): void {
  renumber(entity, [number, ...[...entity.nodes.keys()].toSpliced(number, 1)]);
}

export function addEdge(
  entity: Entity,
  source: number,
  condition: Condition,
  to: Destination,
): void {
  const destination = typeof to === "number" ? to : addNode(entity, to);
  entity.edges.push({ source, destination, ...condition });
}

/** The same rule at another node. A comment stays with the original. */
export function copyEdge({ comment: _, ...edge }: Edge, source: number): Edge {
  return { ...edge, source };
}

export function changeEdge(entity: Entity, number: number, change: Partial<Edge>): void {
  Object.assign(required(entity.edges[number]), change);
}

/** A node that only this edge leads to takes on a new action, and so keeps its own edges. */
export function redirect(entity: Entity, number: number, to: Destination): void {
  const { source, destination: old } = required(entity.edges[number]);
  const shared =
    source === old ||
    entity.edges.some((edge, other) => other !== number && edge.destination === old);
  if (typeof to === "number") changeEdge(entity, number, { destination: to });
  else if (old === 0 || shared || !isSimple(required(entity.nodes[old])))
    changeEdge(entity, number, { destination: addNode(entity, to) });
  else changeNode(entity, old, to);
  removeIfLoose(entity, old);
}

export function removeEdge(entity: Entity, number: number): void {
  entity.edges.splice(number, 1);
}

/** The edge, and with it a simple node that nothing else mentions. */
export function removeRule(entity: Entity, number: number): void {
  const { destination } = required(entity.edges[number]);
  removeEdge(entity, number);
  removeIfLoose(entity, destination);
}

/** The edge that is tried just before this one (`step` -1), or just after it (1). */
export function neighbourOf(entity: Entity, number: number, step: number): number | undefined {
  const siblings = required(exits(entity)[required(entity.edges[number]).source]);
  return siblings[siblings.indexOf(number) + step];
}

/** Whether only their written order says which of two edges is tried first. */
export function arePeers(a: Edge, b: Edge): boolean {
  const ranks = [priorityOf(a), priorityOf(b)];
  return isFallback(a) === isFallback(b) && (ranks.includes(null) || ranks[0] === ranks[1]);
}

/**
 * Swaps it with its neighbour, and returns its new number. Its node's edges are rewritten in the
 * order of trying, since priorities could otherwise undo the swap.
 */
export function moveEdge(entity: Entity, number: number, step: number): number {
  const tried = required(exits(entity)[required(entity.edges[number]).source]);
  const from = tried.indexOf(number);
  const wanted = shifted(tried, from, step);
  const edges = wanted.map((one) => required(entity.edges[one]));
  const places = tried.toSorted((a, b) => a - b);
  for (const [turn, place] of places.entries()) entity.edges[place] = required(edges[turn]);
  return required(places[from + step]);
}

/** Write down where the nodes stand, so that the next change moves none of them. */
export function pinNodes(entity: Entity, positions = positionsOf(entity)): void {
  for (const [number, node] of entity.nodes.entries()) node.position = required(positions[number]);
}

export function tidyNodes(entity: Entity): void {
  pinNodes(entity, tidyPositions(entity));
}

export function moveNode(entity: Entity, number: number, { x, y }: Point): void {
  required(entity.nodes[number]).position = { x: Math.round(x), y: Math.round(y) };
}

function removeIfLoose(entity: Entity, node: number): void {
  const mentioned = entity.edges.some((edge) => edge.source === node || edge.destination === node);
  if (node !== 0 && !mentioned && isSimple(required(entity.nodes[node]))) removeNode(entity, node);
}

/** Keep these nodes, in this order, and the edges between them. */
function renumber(entity: Entity, kept: readonly number[]): void {
  entity.nodes = kept.map((number) => required(entity.nodes[number]));
  entity.edges = entity.edges
    .map((edge) => ({
      ...edge,
      source: kept.indexOf(edge.source),
      destination: kept.indexOf(edge.destination),
    }))
    .filter(({ source, destination }) => source >= 0 && destination >= 0);
}
