import { produce } from "immer";
import type { Entity, Fortress } from "../../../api/types";
import { colourOf } from "../../../board/tiles";
import { glyphError } from "../../../model/characters";
import { linesOf } from "../../../model/machine";
import { isExpression, mapGlyphs, mentions, type Phrase } from "../../../model/phrases";
import { required } from "../../../model/required";
import { changeGlyphs } from "../../../model/rules";
import { AUTOMATIC_COLOURS } from "../../../model/vocabulary";
import { nameForCopy } from "../../../model/wording";
import { dropStrandedComments } from "../comments";
import { scatterMentions } from "../scatter";
import { forget } from "./forgetting";
import { WAITING } from "./machine";

export function editEntity(
  fortress: Fortress,
  number: number,
  recipe: (entity: Entity) => unknown,
): Fortress {
  return produce(fortress, ({ entities }) => {
    const entity = required(entities[number]);
    recipe(entity);
    dropStrandedComments(entity);
  });
}

export function addEntity(fortress: Fortress): Fortress {
  return withNewcomer(fortress, blankEntity(freeGlyph(fortress)));
}

export function blankEntity(glyph: string): Entity {
  return {
    glyph,
    nodes: [{ ...WAITING, position: null }],
    edges: [],
    name: "",
    solid: false,
    alert: false,
    colour: null,
    sprite: null,
    origin: "",
  };
}

/** Where the original names its own kind, so does the copy. */
export function copyEntity(fortress: Fortress, number: number): Fortress {
  const original = required(fortress.entities[number]);
  const copy = produce(original, (entity) => {
    entity.name &&= nameForCopy(entity.name);
    retarget(entity, original.glyph, freeGlyph(fortress));
  });
  return withNewcomer(fortress, copy);
}

/** One with no colour gets a free one, if its place in the cast would give it another's. */
function withNewcomer(fortress: Fortress, entity: Entity): Fortress {
  const taken = coloursOf(fortress);
  const clashes = taken.includes(colourOf({ definition: entity, number: taken.length }));
  const free = clashes ? AUTOMATIC_COLOURS.find((one) => !taken.includes(one)) : null;
  const newcomer = { ...entity, colour: entity.colour ?? free ?? null };
  return { ...fortress, entities: [...fortress.entities, newcomer] };
}

function coloursOf({ entities }: Fortress): string[] {
  return entities.map((definition, number) => colourOf({ definition, number }));
}

/** If it `lends`, the name's initial becomes the glyph too, where that is free. */
export function nameEntity(
  fortress: Fortress,
  number: number,
  name: string,
  lends: boolean,
): Fortress {
  const named = editEntity(fortress, number, (entity) => Object.assign(entity, { name }));
  const [initial = ""] = name;
  return lends && isFree(fortress, initial) ? changeGlyph(named, number, initial) : named;
}

export function changeGlyph(fortress: Fortress, number: number, to: string): Fortress {
  const from = required(fortress.entities[number]).glyph;
  return produce(fortress, (draft) => {
    const { entities, win, lose, scatter = [], more_levels = [] } = draft;
    const placements = [draft, ...more_levels].flatMap(({ instances }) => instances);
    for (const entity of entities) retarget(entity, from, to);
    for (const placed of [...placements, ...scatter]) if (placed.glyph === from) placed.glyph = to;
    replaceGlyph(
      [...win, ...lose, ...scatter.map(({ count }) => count).filter(isExpression)],
      from,
      to,
    );
  });
}

/** With every instance, action, rule, line of scatter and part of a goal that names it. */
export function removeEntity(fortress: Fortress, number: number): Fortress {
  const { glyph } = required(fortress.entities[number]);
  return produce(fortress, (draft) => {
    draft.entities.splice(number, 1);
    // Those after it move up, and would take the colours of their new places.
    const colours = coloursOf(fortress).slice(number + 1);
    for (const [place, entity] of draft.entities.slice(number).entries()) {
      entity.colour = required(colours[place]);
    }
    for (const entity of draft.entities) {
      forget(entity, glyph);
      dropStrandedComments(entity);
    }
    for (const level of [draft, ...(draft.more_levels ?? [])]) {
      level.instances = level.instances.filter((placed) => placed.glyph !== glyph);
    }
    draft.win = draft.win.filter((term) => !mentions(term, glyph));
    draft.lose = draft.lose.filter((term) => !mentions(term, glyph));
    draft.scatter &&= draft.scatter.filter((line) => !scatterMentions(line, glyph));
    if (draft.scatter?.length === 0) delete draft.scatter;
  });
}

function retarget(entity: Entity, from: string, to: string): void {
  if (entity.glyph === from) entity.glyph = to;
  for (const line of linesOf(entity)) changeGlyphs(line, swapping(from, to));
  replaceGlyph((entity.numbers ?? []).map(({ start }) => start).filter(isExpression), from, to);
}

function replaceGlyph(phrases: readonly Phrase[], from: string, to: string): void {
  for (const phrase of phrases) Object.assign(phrase, mapGlyphs(phrase, swapping(from, to)));
}

function swapping(from: string, to: string): (glyph: string) => string {
  return (glyph) => (glyph === from ? to : glyph);
}

function isFree({ entities }: Fortress, glyph: string): boolean {
  return !glyphError(glyph) && entities.every((entity) => entity.glyph !== glyph);
}

export function freeGlyph(fortress: Fortress): string {
  for (let code = "A".charCodeAt(0); ; code++) {
    const glyph = String.fromCodePoint(code);
    if (/\p{Letter}/u.test(glyph) && isFree(fortress, glyph)) return glyph;
  }
}
