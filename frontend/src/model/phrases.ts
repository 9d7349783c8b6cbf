/**
 * A keyword with its arguments: an action, a condition, or a part of a goal. What a keyword takes
 * and does is in its row of the vocabulary. Other code asks here, and so need not know the keywords.
 */
import type { Edge, GoalTerm, MachineNode } from "../api/types";
import {
  actionOf,
  conditionOf,
  type Effect,
  type Field,
  goalOf,
  type Slot,
  type Word,
} from "./vocabulary";

/** What a node does, wherever it stands. */
export type Action = Pick<MachineNode, "action" | "target">;
/** What an edge asks, wherever it leads. */
export type Condition = Pick<Edge, "condition" | "target" | "n">;
export type Phrase = Action | Condition | GoalTerm;

export type Value = string | number;
type Fields = Partial<Record<Field, Value | null>>;

export interface Argument {
  readonly slot: Slot;
  readonly value: Value;
}

/** Each kind of phrase, with no argument. */
export const blank = {
  action: (action: string): Action => ({ action, target: null }),
  condition: (condition: string): Condition => ({ condition, target: null, n: null }),
  goal: (kind: string): GoalTerm => ({ kind, target: null, on: null, n: null }),
};

export function actionsOf({ action, target }: Action): Action[] {
  return [{ action, target }];
}

export function partsOf({ condition, target, n }: Condition): Condition[] {
  return [{ condition, target, n }];
}

export function keywordOf(phrase: Phrase): string {
  if ("action" in phrase) return phrase.action;
  return "condition" in phrase ? phrase.condition : phrase.kind;
}

export function wordOf(phrase: Phrase): Word {
  if ("action" in phrase) return actionOf(phrase);
  return "condition" in phrase ? conditionOf(phrase) : goalOf(phrase);
}

/** Null if it is left empty, or if this kind of phrase has no such field. */
export function valueIn(phrase: Phrase, field: Field): Value | null {
  return (phrase as Fields)[field] ?? null;
}

/** Each slot that is filled, and its value. */
export function argumentsOf(phrase: Phrase): Argument[] {
  return (wordOf(phrase).slots ?? []).flatMap((slot) => {
    const value = valueIn(phrase, slot.field);
    return value === null ? [] : { slot, value };
  });
}

export function numberIn(phrase: Phrase): Argument | undefined {
  return argumentsOf(phrase).find(({ slot }) => slot.type === "number");
}

export function glyphsOf(phrase: Phrase): string[] {
  return argumentsOf(phrase).flatMap(({ slot, value }) =>
    slot.type === "glyph" ? `${value}` : [],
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
  const glyphs = argumentsOf(phrase).filter(({ slot }) => slot.type === "glyph");
  const changed = glyphs.map(({ slot, value }) => [slot.field, change(`${value}`)]);
  return { ...phrase, ...Object.fromEntries(changed) };
}

/** Each way to fill its slots: every glyph, but none twice, and the usual number. */
export function choicesFor<Some extends Phrase>(empty: Some, glyphs: readonly string[]): Some[] {
  let phrases = [empty];
  for (const slot of wordOf(empty).slots ?? []) {
    phrases = phrases.flatMap((phrase) => {
      const values =
        slot.type === "glyph" ? glyphs.filter((glyph) => !mentions(phrase, glyph)) : [slot.usual];
      return values.map((value) => ({ ...phrase, [slot.field]: value }));
    });
  }
  return phrases;
}

/** As a file has it, such as "within f 4". `show` may put something else for a glyph. */
export function spell(phrase: Phrase, show = (glyph: string) => glyph): string {
  const words = argumentsOf(phrase).flatMap(({ slot, value }) => [
    slot.keyword ?? [],
    slot.type === "glyph" ? show(`${value}`) : value,
  ]);
  return [keywordOf(phrase), ...words.flat()].join(" ");
}

export function has(node: Action, effect: Effect): boolean {
  return actionsOf(node).some((action) => actionOf(action).effects?.includes(effect));
}

/** The glyphs that a node names in actions with this effect. */
export function targetsOf(node: Action, effect: Effect): string[] {
  return actionsOf(node).flatMap((action) => (has(action, effect) ? glyphsOf(action) : []));
}

export const listens = (node: Action): boolean => has(node, "listens");

export const moves = (node: Action): boolean => has(node, "moves");

/** Its instance is gone afterwards, and so follows no edge. */
export const isFinal = (node: Action): boolean => has(node, "final");

/** It does nothing at all. Only such a node may repeat in a machine. */
export function isInert(node: Action): boolean {
  return actionsOf(node).every((action) => actionOf(action).inert);
}

/** It asks nothing, and so is followed when no other edge is. */
export function isFallback(edge: Condition): boolean {
  return partsOf(edge).every((part) => conditionOf(part).fallback);
}

/** The tick from which a part of a goal holds, or 0 if it is not about time. */
export function deadlineOf(term: GoalTerm): number {
  return goalOf(term).reads?.includes("tick up to n") ? (term.n ?? 0) : 0;
}
