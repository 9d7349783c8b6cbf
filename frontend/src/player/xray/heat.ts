import type { LinkedEntity } from "../../engine/linking/linked";
import type { RunState } from "../../engine/runState";

export interface Heat {
  readonly count: number;
  /** From 0 to 1, by a square root, so that what is rare still shows beside what is unused. */
  readonly share: number;
}

/** By number: the turns taken at each of an entity's nodes, and the uses of each edge. */
export function heatOf(state: RunState, { nodes }: LinkedEntity) {
  const edges = nodes.flatMap((node) => node.edges);
  const edgeHeats = scaled(edges.map(({ serial }) => state.edgeUses[serial] ?? 0));
  return {
    nodes: scaled(nodes.map(({ serial }) => state.nodeTurns[serial] ?? 0)),
    edges: new Map(edges.map(({ number }, place) => [number, edgeHeats[place]])),
  };
}

function scaled(counts: readonly number[]): Heat[] {
  const most = Math.max(1, ...counts);
  return counts.map((count) => ({ count, share: Math.sqrt(count / most) }));
}
