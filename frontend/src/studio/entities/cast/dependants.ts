import type { Fortress } from "../../../api/types";
import { mentions } from "../../../model/phrases";
import { required } from "../../../model/required";
import { counted, labelOf, spellClause, Wording } from "../../../model/wording";
import { nodesNaming, removeEntity } from "../../edits/entities/cast";

/** In words, what would go with an entity. */
export function dependantsOf(fortress: Fortress, number: number): string[] {
  const { glyph } = required(fortress.entities[number]);
  const wording = new Wording(fortress.entities);
  const placed = fortress.instances.filter((instance) => instance.glyph === glyph).length;
  const left = removeEntity(fortress, number).entities;
  const machines = fortress.entities.toSpliced(number, 1).flatMap((entity, place) => {
    const rules = entity.edges.length - required(left[place]).edges.length;
    const parts = nodesNaming(entity, glyph).map((node) => wording.node(entity, node, "doing"));
    if (rules > 0) parts.push(counted(rules, "rule"));
    return parts.length > 0 ? `${labelOf(entity)}: ${parts.join(", ")}` : [];
  });
  const goals = (["win", "lose"] as const).flatMap((outcome) =>
    fortress[outcome]
      .filter((term) => mentions(term, glyph))
      .map((term) => `The goal to ${outcome}: ${spellClause(wording.goal(term))}`),
  );
  return [...(placed > 0 ? [`${placed} on the map`] : []), ...machines, ...goals];
}
