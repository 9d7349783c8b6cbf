import type { Edge, Entity, MachineNode } from "../api/types";
import { hasOddLiteral, isExpression, isNegated, type Phrase, spell } from "./phrases";
import { remembered } from "./remembered";
import { required } from "./required";
import {
  actionsOf,
  type Conditional,
  type Doing,
  isFallback,
  isFinal,
  type Line,
  listens,
  partsOf,
  phrasesOf,
} from "./rules";
import { CONDITIONS, conditionOf } from "./vocabulary";

export type Machine = Pick<Entity, "nodes" | "edges" | "whenever" | "numbers">;

/** A node or an edge of a machine. */
export interface Part {
  readonly kind: "node" | "edge";
  readonly number: number;
}

const PRIORITIES = Object.keys(CONDITIONS);

/** From 0 for the highest. Null unless its whole condition is one of version 1's keywords. */
export function priorityOf(edge: Edge): number | null {
  const ranked = !edge.more?.length && !isNegated(edge) && !conditionOf(edge).version;
  return ranked ? PRIORITIES.indexOf(edge.condition) : null;
}

/** For each node, the numbers of its edges in the order in which they are tried. */
export const exits = remembered(({ nodes, edges }: Machine): readonly (readonly number[])[] => {
  const written = nodes.map((): number[] => []);
  for (const [number, { source }] of edges.entries()) written[source]?.push(number);
  const priorities = edges.map(priorityOf);
  const fallbacks = edges.map(isFallback);
  return written.map((numbers) => {
    const others = numbers.filter((number) => !fallbacks[number]);
    // Those with a priority are sorted among the places that they hold.
    const ranked = others
      .filter((number) => priorities[number] !== null)
      .sort((a, b) => required(priorities[a]) - required(priorities[b]))
      .values();
    return [
      ...others.map((number) =>
        priorities[number] === null ? number : required(ranked.next().value),
      ),
      ...numbers.filter((number) => fallbacks[number]),
    ];
  });
});

export function linesOf({ nodes, edges, whenever = [] }: Machine): Line[] {
  return [...nodes, ...edges, ...whenever];
}

/** Each action, condition and starting expression of a machine. */
export const walk = remembered((machine: Machine): readonly Phrase[] => {
  const starts = (machine.numbers ?? []).map(({ start }) => start).filter(isExpression);
  return [...linesOf(machine).flatMap(phrasesOf), ...starts];
});

export const isPlayable = remembered((machine: Machine): boolean => linesOf(machine).some(listens));

export const usesOddLiteral = remembered((machine: Machine) => walk(machine).some(hasOddLiteral));

/** For each node, whether an instance there takes the player's key. */
export const listening = remembered(
  ({ nodes, edges, whenever = [] }: Machine): readonly boolean[] => {
    const everywhere = whenever.some(listens);
    const byEdges = new Set(edges.filter(listens).map(({ source }) => source));
    return nodes.map((node, number) => everywhere || byEdges.has(number) || listens(node));
  },
);

export function nodesWhere({ nodes }: Machine, wanted: (node: Doing) => unknown): number[] {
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

export const spellNode = remembered((node: Doing): string =>
  actionsOf(node)
    .map((action) => spell(action))
    .join(", "),
);

/** Its condition alone. */
export function spellAsking(line: Conditional, show?: (glyph: string) => string): string {
  return partsOf(line)
    .map((part) => spell(part, show))
    .join(" and ");
}

/** With what it then does. `show` may put something else for a glyph. */
export function spellCondition(line: Conditional, show?: (glyph: string) => string): string {
  const asks = spellAsking(line, show);
  const does = line.then?.map((action) => spell(action, show)).join(", ");
  return does ? `${asks} then ${does}` : asks;
}

export const spellEdge = remembered(
  (edge: Edge): string => `${edge.source}-${edge.destination}: ${spellCondition(edge)}`,
);
