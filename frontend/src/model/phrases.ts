/**
 * A keyword with its arguments: an action, a condition, a part of a goal, or an expression. What a
 * keyword takes and does is in its row of the vocabulary. Other code asks here, and so need not
 * know the keywords.
 */
import type { Action, Condition, Expression, GoalTerm } from "../api/types";
import { FLOOR, WALL } from "./map";
import {
  ACTIONS,
  actionOf,
  CONDITIONS,
  conditionOf,
  type Effect,
  expressionOf,
  type Field,
  GOALS,
  goalOf,
  PLACES,
  type Slot,
  VALUES,
  type Word,
} from "./vocabulary";

export type { Action, Condition };
export type Phrase = Action | Condition | GoalTerm | Expression;

export type Value = string | number | Expression;
type Fields = Partial<Record<Field, Value | null>>;

export interface Argument {
  readonly slot: Slot;
  readonly value: Value;
}

/** The pattern of a number's name. */
export const NAME =
  "[\\p{L}\\p{Nl}\\p{No}][\\p{L}\\p{N}_\\u0300-\\u036f\\u0900-\\u0dff\\u0e31-\\u0eff]*";
/** In what is said. */
export const PLACEHOLDER = new RegExp(`\\{(${NAME})\\}`, "gu");
/** The values, other than numbers, that a placeholder may name. */
export const SAYABLE = ["ticks", "level"];
const TO = "to ";

/** Each kind of phrase, with no argument. */
export const blank = {
  action: (action: string): Action => ({ action, target: null }),
  condition: (condition: string): Condition => ({ condition, target: null, n: null }),
  goal: (kind: string): GoalTerm => ({ kind, target: null, on: null, n: null }),
};

export function isExpression(value: unknown): value is Expression {
  return typeof value === "object" && value !== null && "kind" in value && !("on" in value);
}

export function keywordOf(phrase: Phrase): string {
  if ("action" in phrase) return phrase.action;
  return "condition" in phrase ? phrase.condition : phrase.kind;
}

export function tableOf(phrase: Phrase): Record<string, Word> {
  if ("action" in phrase) return ACTIONS;
  if ("condition" in phrase) return CONDITIONS;
  return isExpression(phrase) ? VALUES : GOALS;
}

export function wordOf(phrase: Phrase): Word {
  if ("action" in phrase) return actionOf(phrase);
  if ("condition" in phrase) return conditionOf(phrase);
  return isExpression(phrase) ? expressionOf(phrase) : goalOf(phrase);
}

/** Null if it is left empty, or if this kind of phrase has no such field. */
export function valueIn(phrase: Phrase, field: Field): Value | null {
  return (phrase as Fields)[field] ?? null;
}

/** Each slot that is filled, and its value. */
export function argumentsOf(phrase: Phrase): Argument[] {
  const filled: Argument[] = [];
  for (const slot of wordOf(phrase).slots ?? []) {
    const value = valueIn(phrase, slot.field);
    if (value !== null) filled.push({ slot, value });
  }
  return filled;
}

/** Those of its arguments that are values. */
export function operandsOf(phrase: Phrase): (number | Expression)[] {
  const values = argumentsOf(phrase).filter(({ slot }) => slot.type === "value");
  return values.map(({ value }) => value as number | Expression);
}

/** Each expression in it at any depth, and first itself if it is one. */
export function expressionsIn(phrase: Phrase): Expression[] {
  const inner = operandsOf(phrase).filter(isExpression).flatMap(expressionsIn);
  return isExpression(phrase) ? [phrase, ...inner] : inner;
}

export function isNegated(phrase: Phrase): boolean {
  return "negated" in phrase && phrase.negated === true;
}

/** A place's keyword, and the glyph after "to". */
export function splitPlace(place: string): [keyword: string, glyph: string] {
  return place.startsWith(TO) ? ["to", place.slice(TO.length)] : [place, ""];
}

/** Such as "up" or "to", or empty with no place. */
export function placeNameOf(phrase: Phrase): string {
  return splitPlace(`${valueIn(phrase, "place") ?? ""}`)[0];
}

/** The argument that a field can edit: a whole literal within its slot's range. */
export function numberIn(phrase: Phrase): Argument | undefined {
  return argumentsOf(phrase).find(isPlainNumber);
}

function isPlainNumber({ slot: { least, most }, value }: Argument): boolean {
  if (typeof value !== "number" || least === undefined || most === undefined) return false;
  return Number.isInteger(value) && least <= value && value <= most;
}

/** A literal that makes no sense, as in `step 0`. Version 1 refuses one. */
export function hasOddLiteral(phrase: Phrase): boolean {
  return argumentsOf(phrase).some(
    (argument) =>
      argument.slot.type === "value" &&
      argument.slot.most &&
      Number.isInteger(argument.value) &&
      !isPlainNumber(argument),
  );
}

/** The lowest of the format that can hold it. */
export function versionOfPhrase(phrase: Phrase): number {
  const isNew = (argument: Argument) =>
    argument.slot.type === "place" ||
    (argument.slot.type === "value" && !Number.isInteger(argument.value));
  if (isNegated(phrase) || argumentsOf(phrase).some(isNew)) return 2;
  return wordOf(phrase).version ?? 1;
}

/** The glyph of the entity that an argument itself names, or else empty. */
function glyphIn({ slot, value }: Argument): string {
  if (slot.type === "place") return splitPlace(`${value}`)[1];
  const isCell = slot.cells && (value === WALL || value === FLOOR);
  return slot.type === "glyph" && !isCell ? `${value}` : "";
}

/** Those of the entities that it names, in its expressions too. */
export function glyphsOf(phrase: Phrase): string[] {
  return argumentsOf(phrase).flatMap((argument) =>
    isExpression(argument.value) ? glyphsOf(argument.value) : glyphIn(argument) || [],
  );
}

export function mentions(phrase: Phrase, glyph: string): boolean {
  return glyphsOf(phrase).includes(glyph);
}

/** A node or an edge keeps its other fields. */
export function mapGlyphs<Some extends Phrase>(
  phrase: Some,
  change: (glyph: string) => string,
): Some {
  const changed = argumentsOf(phrase).map((argument) => {
    const { slot, value } = argument;
    if (isExpression(value)) return [slot.field, mapGlyphs(value, change)];
    const glyph = glyphIn(argument);
    if (!glyph) return [slot.field, value];
    return [slot.field, slot.type === "place" ? TO + change(glyph) : change(glyph)];
  });
  return { ...phrase, ...Object.fromEntries(changed) };
}

/**
 * Each way to fill the slots that it needs: every glyph, but none twice, and the usual number.
 * There is none if a slot takes anything else.
 */
export function choicesFor<Some extends Phrase>(empty: Some, glyphs: readonly string[]): Some[] {
  let phrases = [empty];
  for (const slot of wordOf(empty).slots ?? []) {
    if (slot.optional) continue;
    phrases = phrases.flatMap((phrase) => {
      const unused = glyphs.filter((glyph) => !mentions(phrase, glyph));
      const values = slot.type === "glyph" ? unused : [slot.usual ?? []].flat();
      return values.map((value) => ({ ...phrase, [slot.field]: value }));
    });
  }
  return phrases;
}

/** Whether a menu could have made it. */
export function isOnMenu(phrase: Phrase): boolean {
  const fits = (argument: Argument) => argument.slot.type === "glyph" || isPlainNumber(argument);
  return !isNegated(phrase) && argumentsOf(phrase).every(fits);
}

/** Whether this argument must be written in brackets. */
export function needsBrackets(phrase: Phrase, { slot, value }: Argument): boolean {
  if (!isExpression(phrase)) return false;
  if (!isExpression(value)) return phrase.kind === "negate" && typeof value === "number";
  const outer = expressionOf(phrase).precedence;
  const inner = expressionOf(value).precedence;
  if (!outer) return Boolean(inner) || (phrase.kind === "negate" && value.kind === "negate");
  if (!inner) return slot.field === "left" && Boolean(expressionOf(value).open_ended);
  return slot.field === "left" ? inner < outer : inner <= outer;
}

/** As a file has it, such as "within f 4". `show` may put something else for a glyph. */
export function spell(phrase: Phrase, show = (glyph: string) => glyph): string {
  const { spelling } = wordOf(phrase);
  const spelt = argumentsOf(phrase).map((argument) => ({
    slot: argument.slot,
    words: spellArgument(phrase, argument, show),
  }));
  const wordsFor = (_: string, field: string) =>
    spelt.find(({ slot }) => slot.field === field)?.words ?? "";
  const following = spelt.flatMap(({ slot, words }) => [slot.keyword ?? [], words].flat());
  const whole =
    spelling?.replace(/\{(\w+)\}/g, wordsFor) ?? [keywordOf(phrase), ...following].join(" ");
  return isNegated(phrase) ? `not ${whole}` : whole;
}

function spellArgument(
  phrase: Phrase,
  argument: Argument,
  show: (glyph: string) => string,
): string {
  const { slot, value } = argument;
  if (slot.type === "text") return JSON.stringify(value);
  const glyph = glyphIn(argument);
  if (glyph) return slot.type === "place" ? TO + show(glyph) : show(glyph);
  const words = isExpression(value) ? spell(value, show) : `${value}`;
  return needsBrackets(phrase, argument) ? `(${words})` : words;
}

export function hasEffect(phrase: Phrase, effect: Effect): boolean {
  const place = PLACES[placeNameOf(phrase)];
  return Boolean(wordOf(phrase).effects?.includes(effect) || place?.effects?.includes(effect));
}

/** The tick from which a part of a goal holds, or 0 if it is not about time. */
export function deadlineOf(term: GoalTerm): number {
  return goalOf(term).reads?.includes("tick up to n") ? (term.n ?? 0) : 0;
}
