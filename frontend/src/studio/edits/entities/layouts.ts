import { produce } from "immer";
import type { Entity, Fortress } from "../../../api/types";

/** A glyph that is changed in the text strands its line of the layout, yet no node should move. */
export function keepLayouts(fortress: Fortress, before: Fortress): Fortress {
  const actions = ({ nodes }: Entity) => nodes.map(({ action }) => action).join();
  return produce(fortress, ({ entities }) => {
    for (const [number, entity] of entities.entries()) {
      const old = before.entities[number];
      if (!old || actions(old) !== actions(entity) || entity.nodes.some((node) => node.position))
        continue;
      for (const [place, node] of entity.nodes.entries())
        node.position = old.nodes[place]?.position ?? null;
    }
  });
}
