import type { Entity, Fortress } from "../../../api/types";
import { linesOf } from "../../../model/machine";
import { levelsOf } from "../../../model/map";
import { type Action, isExpression, mentions } from "../../../model/phrases";
import { required } from "../../../model/required";
import { counted, labelOf, spellClause, Wording } from "../../../model/wording";
import { removeEntity } from "../../edits/entities/cast";
import { actionsIn } from "../../edits/entities/lines";
import { scatterMentions } from "../../edits/scatter";

/** In words, what would go with an entity. */
export function dependantsOf(fortress: Fortress, number: number): string[] {
  const { glyph } = required(fortress.entities[number]);
  const wording = new Wording(fortress.entities);
  const placed = levelsOf(fortress)
    .flatMap(({ instances }) => instances)
    .filter((instance) => instance.glyph === glyph).length;
  const { entities: left } = removeEntity(fortress, number);
  const scattered = (fortress.scatter ?? [])
    .filter((line) => scatterMentions(line, glyph))
    .map(({ glyph: kind, count }) => {
      const howMany = count === "rest" ? "one in every empty cell" : wording.value(count);
      return `The scatter of ${wording.label(kind)}: ${howMany}`;
    });
  const machines = fortress.entities.toSpliced(number, 1).flatMap((entity, place) => {
    const rules = rulesIn(entity) - rulesIn(required(left[place]));
    const actions = actionsNaming(entity, glyph).map((action) => wording.actions(action, "doing"));
    const starts = (entity.numbers ?? [])
      .filter(({ start }) => isExpression(start) && mentions(start, glyph))
      .map(({ name }) => `the start of ${name}, which becomes 0`);
    const parts = [...new Set(actions), ...(rules > 0 ? [counted(rules, "rule")] : []), ...starts];
    return parts.length > 0 ? `${labelOf(entity)}: ${parts.join(", ")}` : [];
  });
  const goals = (["win", "lose"] as const).flatMap((outcome) =>
    fortress[outcome]
      .filter((term) => mentions(term, glyph))
      .map((term) => `The goal to ${outcome}: ${spellClause(wording.goal(term))}`),
  );
  const maps = fortress.more_levels?.length ? "maps" : "map";
  return [...(placed > 0 ? [`${placed} on the ${maps}`] : []), ...scattered, ...machines, ...goals];
}

function rulesIn({ edges, whenever = [] }: Entity): number {
  return edges.length + whenever.length;
}

function actionsNaming(entity: Entity, glyph: string): Action[] {
  return linesOf(entity)
    .flatMap(actionsIn)
    .filter((action) => mentions(action, glyph));
}
