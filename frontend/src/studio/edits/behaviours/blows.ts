/**
 * The rules by which an entity is struck and worn down. A new Sword has no turn until the next
 * tick, so it is the target that feels the blow. In place, on a draft.
 */

import type { Action, Condition, Entity, Rule } from "../../../api/types";
import { spellAsking } from "../../../model/machine";
import { blank, spell } from "../../../model/phrases";
import { required } from "../../../model/required";
import { contactsOf } from "../../../model/rules";
import { setActionsIn } from "../entities/lines";
import { extended, isDeath, isGain } from "./rewards";

const owns = ({ numbers = [] }: Entity, { number }: Action) =>
  numbers.some(({ name }) => name === number);

/** A gain for the world, such as a point. */
export const isPrize = (action: Action, entity: Entity) => isGain(action) && !owns(entity, action);

/** The own number that the rule lowers, if any. */
export function hurtBy(rule: Pick<Rule, "then">, entity: Entity): string | undefined {
  const lowers = ({ action, value }: Action) =>
    action === "change" && typeof value === "number" && value < 0;
  return rule.then.find((one) => lowers(one) && owns(entity, one))?.number ?? undefined;
}

/** The rule by which meeting that entity hurts it, if any. */
export function woundFrom(victim: Entity, glyph: string): Rule | undefined {
  return victim.whenever?.find((rule) => contactsOf(rule).includes(glyph) && hurtBy(rule, victim));
}

export function fearsBlade({ whenever = [] }: Entity, glyph: string): boolean {
  return whenever.some(({ parts }) => spell(required(parts[0])) === `finds ${glyph} behind`);
}

/** The blows come first, so that a hunter that is struck catches no one. */
export function settleBlows(victim: Entity, blade: string, scored: Action[]): void {
  const ways = [
    { ...blank.condition("touch"), target: blade },
    { ...blank.condition("finds"), target: blade, place: "behind" },
  ];
  // A Sword lasts into a second tick, and must wound only once.
  const once = equals({ kind: "age_of", target: blade }, 1);
  const askings = ways.flatMap((way) => [spell(way), `${spell(way)} and ${spell(once)}`]);
  const rules = victim.whenever ?? [];
  const blows = rules.filter((rule) => askings.includes(spellAsking(rule)));
  if (blows.length === 0) return;
  const felt = blows.flatMap((rule) => rule.then);
  const all = extended([], [...felt, ...scored]);
  const wounds = blows.some((rule) => hurtBy(rule, victim));
  const prize = all.filter((action) => isPrize(action, victim));
  const actions = wounds ? all.filter((one) => !isDeath(one) && !prize.includes(one)) : all;
  const settled = ways.map((way) => {
    const old = blows.find(({ parts }) => spell(required(parts[0])) === spell(way));
    return { ...old, ...ruleOf(wounds ? [way, once] : [way], [...actions]) };
  });
  victim.whenever = [...settled, ...rules.filter((rule) => !blows.includes(rule))];
  if (wounds) addPrize(victim, required(settled[1]), blade, prize);
}

/** It is won by the wound that kills. */
export function addPrize(victim: Entity, wound: Rule, glyph: string, prize: Action[]): void {
  if (prize.length === 0) return;
  const spent = equals({ kind: "number", number: required(hurtBy(wound, victim)) }, 0);
  const added = ruleOf([{ ...blank.condition("nextTo"), target: glyph }, spent], []);
  const rules = required(victim.whenever);
  const twin = rules.find((rule) => spellAsking(rule) === spellAsking(added));
  setActionsIn(twin ?? added, extended(twin?.then ?? [], prize));
  const place = rules.findIndex((rule) => spellAsking(rule) === spellAsking(wound));
  if (!twin) rules.splice(place + 1, 0, added);
}

function equals(left: NonNullable<Condition["left"]>, right: number): Condition {
  return { condition: "=", target: null, n: null, left, right };
}

function ruleOf(parts: Condition[], then: Action[]): Rule {
  return { parts, then };
}
