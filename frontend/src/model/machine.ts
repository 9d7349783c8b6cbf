import type { Edge, Entity, MachineNode } from "../api/types";
import {
  type Action,
  actionsOf,
  type Condition,
  isFallback,
  isFinal,
  listens,
  partsOf,
  spell,
} from "./phrases";
import { required } from "./required";
import { CONDITIONS } from "./vocabulary";

export type Machine = Pick<Entity, "nodes" | "edges">;

/** A node or an edge of a machine. */
export interface Part {
  readonly kind: "node" | "edge";
  readonly number: number;
}

const PRIORITIES = Object.keys(CONDITIONS);

/** A node tries its edges from the least, and in written order among equals. */
export function priorityOf({ condition }: Condition): number {
  return PRIORITIES.indexOf(condition);
}

/** For each node, the numbers of its edges in the order in which they are tried. */
export function exits({ nodes, edges }: Entity): number[][] {
  const tried = nodes.map((): number[] => []);
  const ranked = [...edges.entries()].sort(([, a], [, b]) => priorityOf(a) - priorityOf(b));
  for (const [number, { source }] of ranked) tried[source]?.push(number);
  return tried;
}

/** Each action and condition of a machine. */
export function walk({ nodes, edges }: Machine): (Action | Condition)[] {
  return [...nodes.flatMap(actionsOf), ...edges.flatMap(partsOf)];
}

export function isPlayable({ nodes }: Machine): boolean {
  return nodes.some(listens);
}

export function nodesWhere({ nodes }: Machine, wanted: (node: Action) => unknown): number[] {
  return nodes.flatMap((node, number) => (wanted(node) ? [number] : []));
}

/** Those that some run might come to. No edge is tried after a `none`, or at a final node. */
export function reachableNodes(entity: Entity): Set<number> {
  const tried = exits(entity);
  const reached = new Set([0]);
  for (const number of reached) {
    if (isFinal(required(entity.nodes[number]))) continue;
    for (const way of required(tried[number])) {
      const edge = required(entity.edges[way]);
      reached.add(edge.destination);
      if (isFallback(edge)) break;
    }
  }
  return reached;
}

export function subjectOf(
  { nodes, edges }: Machine,
  { kind, number }: Part,
): MachineNode | Edge | undefined {
  return (kind === "node" ? nodes : edges)[number];
}

export function spellNode(node: Action): string {
  return actionsOf(node)
    .map((action) => spell(action))
    .join(", ");
}

export function spellCondition(edge: Condition): string {
  return partsOf(edge)
    .map((part) => spell(part))
    .join(" and ");
}

export function spellEdge(edge: Edge): string {
  return `${edge.source}-${edge.destination}: ${spellCondition(edge)}`;
}
