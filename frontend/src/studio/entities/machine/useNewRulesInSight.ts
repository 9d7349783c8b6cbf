import { useEffect, useRef } from "react";
import type { Entity } from "../../../api/types";
import { spellEdge } from "../../../model/machine";
import { glow } from "../../widgets/glow";

/** Rules stand in the order tried, so a new one may land anywhere. Returns a ref for their list. */
export function useNewRulesInSight({ edges }: Entity) {
  const list = useRef<HTMLOListElement>(null);
  const previous = useRef(edges);
  useEffect(() => {
    const before = previous.current;
    previous.current = edges;
    if (edges.length <= before.length) return;
    const known = new Set(before.map(spellEdge));
    const lines = edges.flatMap((edge, number) =>
      known.has(spellEdge(edge))
        ? []
        : (list.current?.querySelector(`[data-edge="${number}"]`) ?? []),
    );
    glow(lines);
  }, [edges]);
  return list;
}
