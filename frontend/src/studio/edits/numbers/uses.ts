/** Where a number is used. */
import type { Entity, Fortress } from "../../../api/types";
import { walk } from "../../../model/machine";
import {
  argumentsOf,
  expressionsIn,
  hasEffect,
  isExpression,
  type Phrase,
  PLACEHOLDER,
  valueIn,
} from "../../../model/phrases";
import { numbersOf } from "../../../model/values/naming";

/** A world number or, with `owners`, the own number that those entities have under this name. */
export interface Subject {
  readonly name: string;
  readonly owners?: readonly string[];
}

/** Whether a name means it, in the rules of `host` or, with none, in a goal or a scatter. */
export function means({ name, owners }: Subject, word: unknown, host?: string): boolean {
  return word === name && (!owners || owners.some((glyph) => glyph === host));
}

/** Other than in its expressions, or in what it says. `energy of c` is c's, wherever it stands. */
export function namesItself(phrase: Phrase, subject: Subject, host?: string): boolean {
  const whose = valueIn(phrase, "target")?.toString() ?? host;
  return means(subject, valueIn(phrase, "number"), whose);
}

/** Whether it assigns to it or works with it. To speak of it is neither. */
export function needs(phrase: Phrase, subject: Subject, host?: string): boolean {
  return [phrase, ...expressionsIn(phrase)].some((one) => namesItself(one, subject, host));
}

export function isAssigned({ entities }: Fortress, subject: Subject): boolean {
  return entities.some((entity) =>
    walk(entity).some(
      (phrase) => hasEffect(phrase, "assigns") && namesItself(phrase, subject, entity.glyph),
    ),
  );
}

/** With `words` for each `{name}` of it in what is said. */
export function respoken<Some extends Phrase>(
  phrase: Some,
  subject: Subject,
  host: string | undefined,
  words: string,
): Some {
  const speech = argumentsOf(phrase).find(({ slot }) => slot.type === "text");
  if (!speech) return phrase;
  const text = `${speech.value}`.replace(PLACEHOLDER, (whole, name) =>
    means(subject, name, host) ? words : whole,
  );
  return { ...phrase, [speech.slot.field]: text };
}

/** With each expression that is one of its own arguments changed. */
export function mapOperands<Some extends Phrase>(
  phrase: Some,
  change: (operand: Phrase) => Phrase | number,
): Some {
  const changed = argumentsOf(phrase).flatMap(({ slot, value }) =>
    isExpression(value) ? [[slot.field, change(value)]] : [],
  );
  return { ...phrase, ...Object.fromEntries(changed) };
}

/**
 * The entities among which an own number is handed on, starting from these: each has it, and
 * creates or turns into another, or the other way round.
 */
export function kinOf({ entities }: Fortress, name: string, glyphs: readonly string[]): Entity[] {
  const holders = entities.filter((entity) => numbersOf(entity).includes(name));
  const kin = new Set(entities.filter(({ glyph }) => glyphs.includes(glyph)));
  for (const known of kin) {
    for (const other of holders) if (makes(known, other) || makes(other, known)) kin.add(other);
  }
  return entities.filter((entity) => kin.has(entity));
}

function makes(maker: Entity, { glyph }: Entity): boolean {
  return walk(maker).some(
    (phrase) => hasEffect(phrase, "creates") && valueIn(phrase, "target") === glyph,
  );
}
