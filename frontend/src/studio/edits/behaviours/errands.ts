/** Settles where an entity goes when it has several reasons to move: the shortest range wins. */

import type { Edge, Entity } from "../../../api/types";
import { spellEdge } from "../../../model/machine";
import { isNegated } from "../../../model/phrases";
import { required } from "../../../model/required";
import { isFinal, listens, moves } from "../../../model/rules";
import { conditionOf } from "../../../model/vocabulary";
import { copyEdge } from "../entities/machine";
import { hasEdge } from "../entities/merging";

/** It is tried before those that lead to a move of a longer range. */
export function addInTurn(entity: Entity, added: Edge): void {
  if (hasEdge(entity, added)) return;
  const farther = entity.edges.findIndex(
    (edge) =>
      edge.source === added.source &&
      moves(required(entity.nodes[edge.destination])) &&
      rangeOf(edge) > rangeOf(added),
  );
  entity.edges.splice(farther < 0 ? entity.edges.length : farther, 0, added);
}

/** An errand interrupts those of a longer range, unless both are among the `old` spellings. */
export function spreadErrands(entity: Entity, home: number, old: ReadonlySet<string>): void {
  const errands = entity.edges.filter((edge) => edge.source === home && isErrand(entity, edge));
  for (const urgent of errands) {
    for (const other of errands) {
      const isNew = !old.has(spellEdge(urgent)) || !old.has(spellEdge(other));
      if (isNew && rangeOf(urgent) < rangeOf(other) && urgent.destination !== other.destination) {
        addInTurn(entity, copyEdge(urgent, other.destination));
      }
    }
  }
}

function isErrand({ nodes }: Entity, { source, destination }: Edge): boolean {
  const node = required(nodes[destination]);
  return destination !== source && moves(node) && !listens(node) && !isFinal(node);
}

/** How near its target must be, if that is all that it asks. */
function rangeOf(edge: Edge): number {
  const { reach } = conditionOf(edge);
  const range = reach === "n" ? edge.n : reach;
  const isPlain = typeof range === "number" && !edge.more?.length && !isNegated(edge);
  return isPlain ? range : Number.POSITIVE_INFINITY;
}
