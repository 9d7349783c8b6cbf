/**
 * Nodes, edges and whenever rules as lists of phrases. A node is its first action and those in
 * `more`, and an edge likewise, so that the JSON form of version 1 stays as it is. Read `actionsOf`
 * and `partsOf`, and never that split.
 */
import type { Action, Condition, Rule } from "../api/types";
import { glyphsOf, hasEffect, isNegated, isOnMenu, mapGlyphs } from "./phrases";
import { required } from "./required";
import { actionOf, conditionOf, type Effect } from "./vocabulary";

/** What a node does, wherever it stands. */
export type Doing = Action & { more?: Action[] };
/** What an edge or a whenever rule asks, and what it then does at once. */
export type Conditional = (Condition & { more?: Condition[]; then?: Action[] }) | Rule;
export type Line = Doing | Conditional;

const ACTION_EXTRAS = ["place", "number", "value", "text"] as const;
const CONDITION_EXTRAS = ["place", "left", "right", "negated"] as const;

export function actionsOf(node: Doing): Action[] {
  const first = { action: node.action, target: node.target, ...given(node, ACTION_EXTRAS) };
  return [first, ...(node.more ?? [])];
}

export function partsOf(line: Conditional): Condition[] {
  if ("parts" in line) return line.parts;
  const { condition, target, n, more = [] } = line;
  return [{ condition, target, n, ...given(line, CONDITION_EXTRAS) }, ...more];
}

/** The fields of a node that does these, of which there must be one. */
export function doingOf([first, ...more]: readonly Action[]): Doing {
  return more.length > 0 ? { ...required(first), more } : required(first);
}

/** In place. The node keeps its position and its comment. */
export function setActions(node: Doing, actions: readonly Action[]): void {
  for (const field of [...ACTION_EXTRAS, "more"] as const) delete node[field];
  Object.assign(node, doingOf(actions));
}

export function phrasesOf(line: Line): (Action | Condition)[] {
  return "action" in line ? actionsOf(line) : [...partsOf(line), ...(line.then ?? [])];
}

export function lineMentions(line: Line, glyph: string): boolean {
  return phrasesOf(line).flatMap(glyphsOf).includes(glyph);
}

/** In place. */
export function changeGlyphs(line: Line, change: (glyph: string) => string): void {
  const own = "parts" in line ? line.parts : [line, ...(line.more ?? [])];
  const then = "action" in line ? [] : (line.then ?? []);
  for (const phrase of [...own, ...then]) Object.assign(phrase, mapGlyphs(phrase, change));
}

export function has(line: Line, effect: Effect): boolean {
  return phrasesOf(line).some((phrase) => hasEffect(phrase, effect));
}

/** The targets of its actions with this effect. */
export function targetsOf(line: Line, effect: Effect): string[] {
  const actions = "action" in line ? actionsOf(line) : (line.then ?? []);
  return actions.flatMap((action) => (has(action, effect) && action.target) || []);
}

/** The glyphs that it asks to touch, or to be next to. */
export function contactsOf(line: Conditional): string[] {
  return partsOf(line)
    .filter((part) => !isNegated(part) && [0, 1].includes(conditionOf(part).reach as number))
    .flatMap(glyphsOf);
}

export const listens = (line: Line): boolean => has(line, "listens");

export const moves = (line: Line): boolean => has(line, "moves");

/** Its instance is gone or changing afterwards, and so follows no edge. */
export const isFinal = (node: Doing): boolean => has(node, "final");

/** It does nothing at all. */
export function isInert(node: Doing): boolean {
  return actionsOf(node).every((action) => actionOf(action).inert);
}

/** Its whole condition is `none`, and so it is followed when no other edge is. */
export function isFallback(line: Conditional): boolean {
  const [first, second] = partsOf(line);
  return Boolean(first && !second && !isNegated(first) && conditionOf(first).fallback);
}

/** It is one phrase that a menu could have made, so a menu may replace it and lose nothing. */
export function isSimple(line: Line): boolean {
  const phrases = phrasesOf(line);
  return phrases.length === 1 && phrases.every(isOnMenu);
}

/** Those of the fields that do not have their defaults, which the JSON form leaves out. */
function given<Some, Key extends keyof Some>(from: Some, fields: readonly Key[]) {
  const found: Partial<Pick<Some, Key>> = {};
  for (const field of fields) {
    if ((from[field] ?? false) !== false) found[field] = from[field];
  }
  return found;
}
