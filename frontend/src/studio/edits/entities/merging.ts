/** Taking a node out of a machine without cutting off what it led to. In place, on a draft. */

import type { Edge, Entity } from "../../../api/types";
import { exits, spellEdge } from "../../../model/machine";
import { type Action, glyphsOf } from "../../../model/phrases";
import { required } from "../../../model/required";
import { isFallback, isFinal, phrasesOf } from "../../../model/rules";
import { changeNode, findNode, makeStart, removeNode } from "./machine";

/** Gives a node another action. If a node has that already, the two become one. */
export function changeOrMerge(entity: Entity, number: number, action: Action): void {
  const twin = findNode(entity, action);
  if (twin < 0) changeNode(entity, number, action);
  else if (twin !== number) merge(entity, number, twin);
}

/** The edges that led to a node lead on to where it would have gone by itself, if anywhere. */
export function bypass(entity: Entity, number: number): void {
  const onward = required(exits(entity)[number])
    .map((edge) => required(entity.edges[edge]))
    .findLast((edge) => {
      const lasts = !isFinal(required(entity.nodes[edge.destination]));
      return phrasesOf(edge).flatMap(glyphsOf).length === 0 && edge.destination !== number && lasts;
    });
  if (!onward) return;
  const { destination } = onward;
  const { edges } = entity;
  entity.edges = [];
  for (const edge of edges) {
    if (edge.destination !== number) addIfNew(entity, edge);
    else if (edge.source !== destination || edge.then?.length)
      addIfNew(entity, { ...edge, destination });
  }
}

export function hasEdge({ edges }: Entity, edge: Edge): boolean {
  return edges.some((other) => spellEdge(other) === spellEdge(edge));
}

export function addIfNew(entity: Entity, edge: Edge): void {
  if (!hasEdge(entity, edge)) entity.edges.push(edge);
}

/** Adds an edge that another node had. Behind a second `none` it would never be tried. */
export function adoptEdge(entity: Entity, edge: Edge): void {
  const fallback = entity.edges.find((other) => other.source === edge.source && isFallback(other));
  const hidden = isFallback(edge) && fallback && fallback.destination !== edge.destination;
  addIfNew(entity, hidden ? { ...edge, condition: "chance", n: 50 } : edge);
}

function merge(entity: Entity, gone: number, kept: number): void {
  const merged = (number: number) => (number === gone ? kept : number);
  const adopted: Edge[] = [];
  const { edges } = entity;
  entity.edges = [];
  for (const edge of edges) {
    const moved = { ...edge, source: merged(edge.source), destination: merged(edge.destination) };
    const mentioned = edge.source === gone || edge.destination === gone;
    if (mentioned && moved.source === moved.destination && !edge.then?.length) continue;
    if (edge.source === gone) adopted.push(moved);
    else addIfNew(entity, moved);
  }
  for (const edge of adopted) adoptEdge(entity, edge);
  removeNode(entity, gone);
  if (gone === 0) makeStart(entity, kept - 1);
}
