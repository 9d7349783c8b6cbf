import type { Declaration, Entity, Expression, Fortress } from "../../api/types";
import { spellCondition, spellNode } from "../../model/machine";
import { levelsOf, USUAL_FACING } from "../../model/map";
import { isExpression, spell } from "../../model/phrases";
import { hasNewRules } from "../../model/version";
import { digestOf } from "../../ui/digest";

/** Equal for fortresses in which the same seed and keys give the same run, whatever they are called. */
export function fingerprintOf(fortress: Fortress): string {
  const { rules, inactive_limit, map, instances, entities, win, lose } = fortress;
  const parts: unknown[] = [
    [rules, inactive_limit, map],
    instances.map(({ glyph, x, y }) => [glyph, x, y]),
    [win, lose].map((goal) => goal.map(({ kind, target, on, n }) => [kind, target, on, n])),
    entities.map(({ glyph, solid, alert, nodes, edges }) => [
      [glyph, solid, alert],
      nodes.map(({ action, target }) => [action, target]),
      edges.map((edge) => [
        edge.source,
        edge.destination,
        edge.condition,
        edge.target,
        spelt(edge.n),
      ]),
    ]),
  ];
  // Added apart, so that what was stored for a fortress of version 1 still finds it.
  if (hasNewRules(fortress)) parts.push(newParts(fortress));
  return digestOf(JSON.stringify(parts));
}

function newParts(fortress: Fortress): unknown[] {
  const { wrap = false, turns = "ordered", numbers = [], scatter = [], win, lose } = fortress;
  return [
    [wrap, turns, numbers.map(numberParts)],
    scatter.map(({ glyph, count }) => [glyph, spelt(count)]),
    [...win, ...lose].map((term) => spell(term)),
    fortress.entities.map(entityParts),
    levelsOf(fortress).map(({ map, instances }) => [
      map,
      instances.map(({ glyph, x, y, facing = USUAL_FACING }) => [glyph, x, y, facing]),
    ]),
  ];
}

function entityParts({ nodes, edges, whenever = [], numbers = [] }: Entity): unknown[] {
  const rules = [...edges, ...whenever].map((line) => spellCondition(line));
  return [nodes.map(spellNode), rules, numbers.map(numberParts)];
}

function numberParts({ name, start, least, most, slider }: Declaration): unknown[] {
  return [name, spelt(start), least, most, slider];
}

function spelt(value: Expression | number | string | null): number | string | null {
  return isExpression(value) ? spell(value) : value;
}
