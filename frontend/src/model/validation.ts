/**
 * What the browser must know of a fortress before its engine runs it, with or without the server.
 * The server's checks say more, and say where.
 */
import schema from "../api/fortress.schema.json";
import type { Entity, Fortress, Sprite } from "../api/types";
import { glyphError } from "./characters";
import { spellEdge, spellNode, walk } from "./machine";
import { FLOOR, isInside, populationCap, sizeOf, WALL } from "./map";
import { isInert, keywordOf, type Phrase, type Value, valueIn, wordOf } from "./phrases";
import {
  ACTIONS,
  boundsOf,
  CONDITIONS,
  FIELDS,
  FONTS,
  GOALS,
  LIMITS,
  PALETTE,
  RULES,
  type Slot,
} from "./vocabulary";

type Errors = Generator<string>;

export const FORMAT_VERSION = schema.properties.version.default;

/** A sentence for the maker, if the fortress cannot run. */
export function firstError(fortress: Fortress): string | undefined {
  return errorsIn(fortress).next().value;
}

function* errorsIn(fortress: Fortress): Errors {
  const { entities, win, lose } = fortress;
  const glyphs = new Set(entities.map(({ glyph }) => glyph));
  const edges = entities.reduce((count, entity) => count + entity.edges.length, 0);
  yield* overLimit("entities", entities.length, LIMITS.entities);
  yield* overLimit("rules", edges, LIMITS.edges);
  yield* overLimit("parts in a goal", Math.max(win.length, lose.length), LIMITS.goal_terms);
  if (glyphs.size < entities.length) yield "Another entity has that glyph.";
  for (const entity of entities) yield* entityErrors(entity, glyphs);
  const valid =
    fortress.version === FORMAT_VERSION &&
    Object.hasOwn(RULES, fortress.rules) &&
    Object.hasOwn(FONTS, fortress.font) &&
    isBetween(fortress.inactive_limit, [1, LIMITS.inactive_limit]) &&
    [...win, ...lose].every((term) => isValidPhrase(term, glyphs));
  if (!valid) yield "A setting is not valid.";
  yield* mapErrors(fortress, glyphs);
}

function* overLimit(what: string, count: number, limit: number): Errors {
  if (count > limit) yield `Too many ${what}: the limit is ${limit.toLocaleString("en")}.`;
}

function* entityErrors(entity: Entity, glyphs: ReadonlySet<string>): Errors {
  const { nodes, edges, colour, sprite } = entity;
  const badGlyph = glyphError(entity.glyph);
  if (badGlyph) yield badGlyph;
  if (nodes.length === 0) yield "An entity needs at least one node.";
  if (!walk(entity).every((phrase) => isValidPhrase(phrase, glyphs))) {
    yield "A rule is not valid.";
    return;
  }
  if (repeats(nodes.filter((node) => !isInert(node)).map(spellNode))) {
    yield "It has that node already.";
  }
  if (repeats(edges.map(spellEdge))) yield "It has that rule already.";
  const reach = [-LIMITS.layout_reach, LIMITS.layout_reach];
  const valid =
    nodes.every(({ position: at }) => !at || (isBetween(at.x, reach) && isBetween(at.y, reach))) &&
    edges.every(({ source, destination }) => nodes[source] && nodes[destination]) &&
    (colour === null || Object.hasOwn(PALETTE, colour)) &&
    (sprite === null || isValidSprite(sprite));
  if (!valid) yield "An entity is not valid.";
}

function isValidPhrase(phrase: Phrase, glyphs: ReadonlySet<string>): boolean {
  if (!Object.hasOwn(tableOf(phrase), keywordOf(phrase))) return false;
  return FIELDS.every((field) => {
    const slot = wordOf(phrase).slots?.find((one) => one.field === field);
    const value = valueIn(phrase, field);
    if (!slot) return value === null;
    return value !== null && fits(slot, value, glyphs);
  });
}

function tableOf(phrase: Phrase): object {
  if ("action" in phrase) return ACTIONS;
  return "condition" in phrase ? CONDITIONS : GOALS;
}

function fits(slot: Slot, value: Value, glyphs: ReadonlySet<string>): boolean {
  switch (slot.type) {
    case "glyph":
      return glyphs.has(`${value}`);
    case "number":
      return isBetween(Number(value), boundsOf(slot));
  }
}

function isValidSprite({ colours, rows }: Sprite): boolean {
  const row = new RegExp(`^[.1-${Math.max(1, colours.length)}]{${LIMITS.sprite_side}}$`);
  return (
    isBetween(colours.length, [1, LIMITS.sprite_colours]) &&
    colours.every((colour) => Object.hasOwn(PALETTE, colour)) &&
    rows.length === LIMITS.sprite_side &&
    rows.every((pixels) => row.test(pixels))
  );
}

function* mapErrors(fortress: Fortress, glyphs: ReadonlySet<string>): Errors {
  const { map, instances } = fortress;
  const size = sizeOf(fortress);
  const isCell = (cell: string, x: number, y: number) =>
    cell === WALL || (cell === FLOOR && isInside(x, y, size));
  const valid =
    Object.values(size).every((side) =>
      isBetween(side, [LIMITS.smallest_side, LIMITS.largest_side]),
    ) &&
    map.every(
      (row, y) => row.length === size.width && [...row].every((cell, x) => isCell(cell, x, y)),
    ) &&
    instances.every(({ glyph, x, y }) => glyphs.has(glyph) && map[y]?.[x] === FLOOR);
  if (!valid) yield "The map is not valid.";
  yield* overLimit("instances for a map of this size", instances.length, populationCap(fortress));
}

function isBetween(n: number, [least = Infinity, greatest = 0]: readonly number[]): boolean {
  return least <= n && n <= greatest;
}

function repeats(keys: readonly string[]): boolean {
  return new Set(keys).size < keys.length;
}
