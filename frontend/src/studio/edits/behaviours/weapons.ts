/** An entity and its weapon score alike for killing a target. In place, on a draft. */

import type { Action, Entity, Rule } from "../../../api/types";
import { spellAsking } from "../../../model/machine";
import { blank, spell } from "../../../model/phrases";
import { required } from "../../../model/required";
import { contactsOf, has } from "../../../model/rules";
import { setActionsIn } from "../entities/lines";
import { addPrize, fearsBlade, isPrize, settleBlows, woundFrom } from "./blows";
import { extended, isDeath, isTaking, mergeTwins } from "./rewards";

export function scoreByWeapons(wielder: Entity, victim: Entity, cast: Entity[]): void {
  for (const weapon of weaponsOf(wielder, victim, cast)) {
    sharePrize(wielder, weapon, victim);
    sharePrize(weapon, wielder, victim);
    if (fearsBlade(victim, weapon.glyph)) yieldToBlade(wielder, victim, weapon.glyph);
  }
}

/** It takes none of them itself, and so should not start to: the weapon would be pointless. */
export function killsOnlyByWeapon(wielder: Entity, victim: Entity, cast: Entity[]): boolean {
  const kills = (weapon: Entity) =>
    takings(weapon, victim).length > 0 ||
    fearsBlade(victim, weapon.glyph) ||
    Boolean(woundFrom(victim, weapon.glyph));
  return takings(wielder, victim).length === 0 && weaponsOf(wielder, victim, cast).some(kills);
}

/** A weapon is aimed, unlike offspring. */
function weaponsOf(wielder: Entity, victim: Entity, cast: Entity[]): Entity[] {
  const aimed = (wielder.whenever ?? [])
    .flatMap((rule) => rule.then)
    .filter((action) => has(action, "creates") && action.place);
  return cast.filter(
    (one) => one !== wielder && one !== victim && aimed.some(({ target }) => target === one.glyph),
  );
}

/** Two that wound it may both be near as it dies. It then dies at the first prize, and pays no other. */
export function scoreOnce(victim: Entity): void {
  const rules = victim.whenever ?? [];
  const kills = rules.filter(isLastWound);
  const prizes = ({ then }: Rule) =>
    then.filter((action) => isPrize(action, victim)).map(({ number }) => number);
  for (const kill of kills) {
    const isShared = kills.some(
      (other) => other !== kill && prizes(other).some((name) => prizes(kill).includes(name)),
    );
    const spent = spell(required(kill.parts[1]));
    const death = rules.find((rule) => spellAsking(rule) === spent && rule.then.some(isDeath));
    if (isShared && death) setActionsIn(kill, extended(kill.then, death.then));
  }
}

/** One that is struck lies there until the tick settles, and must not be picked up as well. */
function yieldToBlade(wielder: Entity, victim: Entity, blade: string): void {
  const scoring = takings(wielder, victim).filter(({ then }) =>
    then.some((one) => isPrize(one, wielder)),
  );
  for (const { parts } of scoring) {
    if (parts.length === 1)
      parts.push({ ...blank.condition("nextTo"), target: blade, negated: true });
  }
  mergeTwins(wielder, scoring);
}

/** As `addPrize` writes it. */
function isLastWound({ parts }: Rule): boolean {
  const [, spent] = parts;
  return parts.length === 2 && spent?.condition === "=" && spent.right === 0;
}

function takings({ whenever = [] }: Entity, { glyph }: Entity): Rule[] {
  return whenever.filter((rule) => rule.then.some((action) => isTaking(action, glyph)));
}

/** It stands in the killer's rules, or in the victim's if that feels the blow. */
function prizeFor(killer: Entity, victim: Entity): Action[] {
  const deaths = (victim.whenever ?? []).filter(
    (rule) =>
      contactsOf(rule).includes(killer.glyph) && (isLastWound(rule) || rule.then.some(isDeath)),
  );
  const prizes = (rules: Rule[], owner: Entity) =>
    rules.flatMap((rule) => rule.then).filter((action) => isPrize(action, owner));
  const all = [...prizes(takings(killer, victim), killer), ...prizes(deaths, victim)];
  return all.map((action) => ({ ...action }));
}

function sharePrize(from: Entity, to: Entity, victim: Entity): void {
  const paid = prizeFor(to, victim).map(({ number }) => number);
  const owed = prizeFor(from, victim).filter(({ number }) => !paid.includes(number));
  if (owed.length > 0) award(to, victim, owed);
}

function award(killer: Entity, victim: Entity, prize: Action[]): void {
  const wound = woundFrom(victim, killer.glyph);
  if (fearsBlade(victim, killer.glyph)) settleBlows(victim, killer.glyph, prize);
  else if (wound) addPrize(victim, wound, killer.glyph, prize);
  else for (const rule of takings(killer, victim)) setActionsIn(rule, extended(rule.then, prize));
}
