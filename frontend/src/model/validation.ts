/**
 * What the browser must know of a fortress before its engine runs it, with or without the server.
 * The server's checks say more, and say where.
 */
import type { Declaration, Entity, Fortress, Level } from "../api/types";
import { glyphError } from "./characters";
import { hasValidLook, isValidSprite } from "./look";
import { linesOf, spellEdge, usesOddLiteral } from "./machine";
import { FLOOR, isInside, levelsOf, populationCap, sizeOf, USUAL_FACING, WALL } from "./map";
import {
  folded,
  isBetween,
  isValidName,
  isValidPhrase,
  isValidValue,
  type Scope,
} from "./phraseValidation";
import { actionsOf, type Line, partsOf, phrasesOf } from "./rules";
import { tagsError } from "./tags";
import { hasNewRules, NEWEST_VERSION } from "./version";
import { FONTS, LIMITS, PALETTE, RULES } from "./vocabulary";

type Errors = Generator<string>;

export const SIDES = [LIMITS.smallest_side, LIMITS.largest_side];
/** With the border. */
const SMALLEST_TORUS = 5;
export const FACINGS = ["up", "down", "left", "right"];

/**
 * A sentence for the maker, if the fortress cannot run. `before` is one that can, from which an edit
 * made it. What they share is not checked again.
 */
export function firstError(fortress: Fortress, before?: Fortress): string | undefined {
  const sound = before && keepsNames(before, fortress) ? before.entities : [];
  return errorsIn(fortress, sound).next().value;
}

/** Whether every entity and number that a rule could name is still there. */
function keepsNames(before: Fortress, after: Fortress): boolean {
  const keepsNumbers = (old: Fortress | Entity, edited?: Fortress | Entity) =>
    edited !== undefined && namesOf(old).every((name) => namesOf(edited).includes(name));
  return (
    keepsNumbers(before, after) &&
    before.entities.every((old) =>
      keepsNumbers(
        old,
        after.entities.find(({ glyph }) => glyph === old.glyph),
      ),
    )
  );
}

function* errorsIn(fortress: Fortress, sound: readonly Entity[]): Errors {
  const { entities, win, lose, numbers = [], scatter = [] } = fortress;
  const cast = new Map(entities.map((entity) => [entity.glyph, namesOf(entity)]));
  const scope: Scope = { cast, numbers: namesOf(fortress), kind: "world" };
  const edges = entities.reduce((count, entity) => count + entity.edges.length, 0);
  const levels = levelsOf(fortress);
  yield* overLimit("entities", entities.length, LIMITS.entities);
  yield* overLimit("rules", edges, LIMITS.edges);
  yield* overLimit("parts in a goal", Math.max(win.length, lose.length), LIMITS.goal_terms);
  yield* overLimit("levels", levels.length, LIMITS.levels);
  yield* overLimit("world numbers", numbers.length, LIMITS.world_numbers);
  yield* overLimit("lines of scatter", scatter.length, LIMITS.scatter);
  if (cast.size < entities.length) yield "Another entity has that glyph.";
  for (const entity of entities) {
    const old = sound.find(({ glyph }) => glyph === entity.glyph);
    if (old === entity) continue;
    const known = [...namesOf(entity), ...scope.numbers];
    yield* entityErrors(entity, { cast, numbers: known, kind: "instance" }, old);
  }
  if (!numbers.every((number) => isValidNumber(number, scope)) || namesClash(fortress)) {
    yield "A number is not valid.";
  }
  const goalsValid = [...win, ...lose].every((term) => isValidPhrase(term, scope));
  const scatterValid = scatter.every(
    ({ glyph, count }) =>
      cast.has(glyph) && (count === "rest" || isValidValue(count, { ...scope, kind: "start" })),
  );
  if (!hasValidSettings(fortress) || !goalsValid || !scatterValid) yield "A setting is not valid.";
  const badTags = tagsError(fortress.tags ?? []);
  if (badTags) yield badTags;
  if (!hasValidLook(fortress)) yield "The look is not valid.";
  for (const level of levels) yield* levelErrors(level, scope, fortress.wrap);
  if (entities.some(usesOddLiteral) && !hasNewRules(fortress)) yield "A rule is not valid.";
  if (fortress.rules === "classic" && hasNewRules(fortress)) {
    yield "Classic rules cannot run that: it needs online rules.";
  }
}

function hasValidSettings(fortress: Fortress): boolean {
  const { turns = "ordered", realtime = 0, view } = fortress;
  return (
    isBetween(fortress.version, [1, NEWEST_VERSION]) &&
    Object.hasOwn(RULES, fortress.rules) &&
    Object.hasOwn(FONTS, fortress.font) &&
    isBetween(fortress.inactive_limit, [1, LIMITS.inactive_limit]) &&
    ["ordered", "shuffled"].includes(turns) &&
    isBetween(realtime, [0, LIMITS.realtime]) &&
    Object.values(view ?? {}).every((side) => isBetween(side, SIDES))
  );
}

function namesOf({ numbers = [] }: Fortress | Entity): string[] {
  return numbers.map(({ name }) => name);
}

/** Entities may share an own name, in one spelling, but not a world number's. */
function namesClash(fortress: Fortress): boolean {
  const own = fortress.entities.map(namesOf);
  const all = [...namesOf(fortress), ...new Set(own.flat())];
  return own.some(repeats) || repeats(all.map(folded));
}

function isValidNumber({ name, start, least, most, slider }: Declaration, scope: Scope): boolean {
  const bounds = [least ?? -LIMITS.number, most ?? LIMITS.number] as const;
  const validRange =
    (least === null) === (most === null) &&
    bounds[0] <= bounds[1] &&
    bounds.every((end) => Math.abs(end) <= LIMITS.number);
  if (!isValidName(name) || !validRange) return false;
  if (scope.kind === "instance") return !slider && isValidValue(start, scope);
  return typeof start === "number" && isBetween(start, bounds) && (!slider || least !== null);
}

function* overLimit(what: string, count: number, limit: number): Errors {
  if (count > limit) yield `Too many ${what}: the limit is ${limit.toLocaleString("en")}.`;
}

function* entityErrors(entity: Entity, scope: Scope, old?: Entity): Errors {
  const { nodes, edges, colour, sprite, whenever = [], numbers = [] } = entity;
  const badGlyph = glyphError(entity.glyph);
  if (badGlyph) yield badGlyph;
  if (nodes.length === 0) yield "An entity needs at least one node.";
  yield* overLimit("whenever rules", whenever.length, LIMITS.whenever);
  yield* overLimit("own numbers", numbers.length, LIMITS.own_numbers);
  if (!numbers.every((number) => isValidNumber(number, scope))) yield "A number is not valid.";
  const soundLines = new Set(old && linesOf(old));
  if (!linesOf(entity).every((line) => soundLines.has(line) || isValidLine(line, scope))) {
    yield "A rule is not valid.";
    return;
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

function isValidLine(line: Line, scope: Scope): boolean {
  const actions = "action" in line ? actionsOf(line) : (line.then ?? []);
  return (
    isBetween(actions.length, ["parts" in line ? 1 : 0, LIMITS.actions]) &&
    ("action" in line || isBetween(partsOf(line).length, [1, LIMITS.parts])) &&
    phrasesOf(line).every((phrase) => isValidPhrase(phrase, scope))
  );
}

function* levelErrors(level: Level, { cast }: Scope, wrap = false): Errors {
  const { map, instances } = level;
  const size = sizeOf(level);
  const isCell = (cell: string, x: number, y: number) =>
    cell === WALL || (cell === FLOOR && isInside(x, y, size));
  const valid =
    Object.values(size).every((side) => isBetween(side, SIDES)) &&
    map.every(
      (row, y) => row.length === size.width && [...row].every((cell, x) => isCell(cell, x, y)),
    ) &&
    instances.every(
      ({ glyph, x, y, facing = USUAL_FACING }) =>
        cast.has(glyph) && FACINGS.includes(facing) && map[y]?.[x] === FLOOR,
    );
  if (!valid) yield "The map is not valid.";
  yield* overLimit("instances for a map of this size", instances.length, populationCap(level));
  if (wrap && Math.min(size.width, size.height) < SMALLEST_TORUS) {
    yield "A map that wraps needs at least 3 by 3 cells inside its border.";
  }
}

function repeats(keys: readonly string[]): boolean {
  return new Set(keys).size < keys.length;
}
