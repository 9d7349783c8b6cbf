import { useEffect, useRef } from "react";
import type { Entity } from "../../../api/types";
import { spellCondition, spellEdge } from "../../../model/machine";
import { glow } from "../../widgets/glow";

/** Rules stand in the order tried, so a new one may land anywhere. Returns a ref for their list. */
export function useNewRulesInSight({ edges, whenever }: Entity) {
  const list = useRef<HTMLOListElement>(null);
  const previous = useRef({ edges, whenever });
  useEffect(() => {
    const before = previous.current;
    previous.current = { edges, whenever };
    const added = [
      ...newcomers("edge", before.edges, edges, spellEdge),
      ...newcomers("whenever", before.whenever ?? [], whenever ?? [], spellCondition),
    ];
    glow(added.flatMap((line) => list.current?.querySelector(`[data-line="${line}"]`) ?? []));
  }, [edges, whenever]);
  return list;
}

function newcomers<Rule>(
  kind: string,
  before: readonly Rule[],
  after: readonly Rule[],
  spell: (rule: Rule) => string,
): string[] {
  if (after.length <= before.length) return [];
  const known = new Set(before.map((rule) => spell(rule)));
  return after.flatMap((rule, number) => (known.has(spell(rule)) ? [] : `${kind} ${number}`));
}
