import type { Edge, Entity, MachineNode } from "../api/types";
import { present } from "./present";
import { actionOf, CONDITIONS } from "./vocabulary";

export type Machine = Pick<Entity, "nodes" | "edges">;
/** What a node does, wherever it stands. */
export type Deed = Pick<MachineNode, "action" | "target">;
/** What an edge asks, wherever it leads. */
export type Test = Pick<Edge, "condition" | "target" | "n">;

/** A node or an edge of a machine. */
export interface Part {
  readonly kind: "node" | "edge";
  readonly number: number;
}

const PRIORITIES = Object.keys(CONDITIONS);

/** For each node, the numbers of its edges in the order in which they are tried. */
export function exits({ nodes, edges }: Entity): number[][] {
  const tried = nodes.map((): number[] => []);
  for (const condition of PRIORITIES) {
    for (const [number, edge] of edges.entries()) {
      if (edge.condition === condition) tried[edge.source]?.push(number);
    }
  }
  return tried;
}

export function isPlayable({ nodes }: Machine): boolean {
  return nodes.some((node) => actionOf(node).plays);
}

export function nodesWhere({ nodes }: Machine, wanted: (deed: Deed) => unknown): number[] {
  return nodes.flatMap((node, number) => (wanted(node) ? [number] : []));
}

/** Those that some run might come to. No edge is tried after a `none`, or at a final node. */
export function reachableNodes(entity: Entity): Set<number> {
  const tried = exits(entity);
  const reached = new Set([0]);
  for (const number of reached) {
    if (actionOf(present(entity.nodes[number])).final) continue;
    for (const edge of present(tried[number])) {
      const { condition, destination } = present(entity.edges[edge]);
      reached.add(destination);
      if (condition === "none") break;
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

export function spellDeed({ action, target }: Deed): string {
  return target === null ? action : `${action} ${target}`;
}

export function spellEdge({ source, destination, condition, target, n }: Edge): string {
  return [source, destination, condition, target, n].join(" ");
}

/** Any other action stands at most once in a machine. */
export function mayRepeat({ action }: Deed): boolean {
  return action === "idle";
}
