import type { Entity, Fortress } from "../../../api/types";
import { walk } from "../../../model/machine";
import { levelsOf } from "../../../model/map";
import { mentions } from "../../../model/phrases";
import { required } from "../../../model/required";
import { counted, labelOf, spellClause, Wording } from "../../../model/wording";
import { removeEntity } from "../../edits/entities/cast";
import { nodesNaming } from "../../edits/entities/forgetting";

/** In words, what would go with an entity. */
export function dependantsOf(fortress: Fortress, number: number): string[] {
  const { glyph } = required(fortress.entities[number]);
  const wording = new Wording(fortress.entities);
  const placed = levelsOf(fortress)
    .flatMap(({ instances }) => instances)
    .filter((instance) => instance.glyph === glyph).length;
  const { entities: left, scatter = [] } = removeEntity(fortress, number);
  const scattered = (fortress.scatter?.length ?? 0) - scatter.length;
  const machines = fortress.entities.toSpliced(number, 1).flatMap((entity, place) => {
    const rules = rulesIn(entity) - rulesIn(required(left[place]));
    const parts = nodesNaming(entity, glyph).map((node) => wording.node(entity, node, "doing"));
    if (rules > 0) parts.push(counted(rules, "rule"));
    const isNamed = walk(entity).some((phrase) => mentions(phrase, glyph));
    if (isNamed && parts.length === 0) parts.push("the actions and starting values that name it");
    return parts.length > 0 ? `${labelOf(entity)}: ${parts.join(", ")}` : [];
  });
  const goals = (["win", "lose"] as const).flatMap((outcome) =>
    fortress[outcome]
      .filter((term) => mentions(term, glyph))
      .map((term) => `The goal to ${outcome}: ${spellClause(wording.goal(term))}`),
  );
  const maps = fortress.more_levels?.length ? "maps" : "map";
  return [
    ...(placed > 0 ? [`${placed} on the ${maps}`] : []),
    ...(scattered > 0 ? [`${counted(scattered, "line")} of scatter`] : []),
    ...machines,
    ...goals,
  ];
}

function rulesIn({ edges, whenever = [] }: Entity): number {
  return edges.length + whenever.length;
}
