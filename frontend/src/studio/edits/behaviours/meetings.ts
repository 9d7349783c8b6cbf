/** Keeps the rules of two entities that meet in agreement with each other. In place, on a draft. */

import type { Action, Edge, Entity, Rule } from "../../../api/types";
import { isPlayable, linesOf, spellAsking, spellCondition } from "../../../model/machine";
import { blank, spell } from "../../../model/phrases";
import { type Conditional, contactsOf, moves, targetsOf } from "../../../model/rules";
import { setActionsIn } from "../entities/lines";
import { addIfNew } from "../entities/merging";
import { reactToTouch } from "../entities/traps";
import { addPrize, fearsBlade, isPrize, settleBlows, woundFrom } from "./blows";
import { isDeath, isTaking } from "./rewards";

const isTouch = (line: Conditional, glyph: string) => spellAsking(line) === `touch ${glyph}`;
const walks = (entity: Entity) => linesOf(entity).some(moves);

/** Nothing can step into a solid entity's cell to touch it. */
export function bringWithinReach(rule: Rule, entity: Entity, cast: Entity[]): void {
  const other = cast.find(({ glyph }) => isTouch(rule, glyph));
  if (other && (other.solid || (entity.solid && walks(other)))) fromNextDoor(rule, other.glyph);
}

/** Whoever used to walk into it now meets it from next door. */
export function turnSolid(entity: Entity, cast: Entity[]): void {
  entity.solid = true;
  for (const walker of cast.filter(walks)) {
    meetNextDoor(walker, entity.glyph);
    meetNextDoor(entity, walker.glyph);
  }
}

/** One with health is hurt, and not taken outright. A player cannot slip through its catcher. */
export function makeMeetingFair(catcher: Entity, victim: Entity): void {
  const meets = (line: Conditional) => contactsOf(line).includes(catcher.glyph);
  const { edges, whenever = [] } = victim;
  const wound = woundFrom(victim, catcher.glyph);
  if (fearsBlade(victim, catcher.glyph)) {
    settleBlows(victim, catcher.glyph, spare(catcher, victim.glyph));
    return;
  }
  if (wound) {
    addPrize(victim, wound, catcher.glyph, spare(catcher, victim.glyph));
    outlast(victim, catcher.glyph);
    return;
  }
  // The catcher sees to it, unless the sword gets there first.
  const made = linesOf(victim).flatMap((line) => targetsOf(line, "creates"));
  if (isPlayable(victim) && made.some((glyph) => fearsBlade(catcher, glyph))) {
    if (catchesOnTouch(catcher, victim.glyph)) outlast(victim, catcher.glyph);
    return;
  }
  const catches = catchesOnTouch(catcher, victim.glyph);
  const reacts = [...edges, ...whenever].some(meets);
  if (catches && isPlayable(victim) && !isPlayable(catcher) && !reacts) {
    reactToTouch(victim, catcher.glyph, [blank.action("die")]);
  }
}

function fromNextDoor(rule: Rule, glyph: string): void {
  rule.parts = [{ ...blank.condition("nextTo"), target: glyph }, ...rule.parts.slice(1)];
  for (const action of rule.then) {
    if (spell(action) === `take ${glyph} here`) action.place = `to ${glyph}`;
  }
}

function meetNextDoor(entity: Entity, glyph: string): void {
  for (const rule of entity.whenever ?? []) {
    if (isTouch({ ...rule, parts: rule.parts.slice(0, 1) }, glyph)) fromNextDoor(rule, glyph);
  }
  const touches = (edge: Edge) => spellCondition(edge) === `touch ${glyph}`;
  const first = entity.edges.filter(touches).map((edge) => ({ ...edge, condition: "nextTo" }));
  if (first.length === 0) return;
  // Written first, they are still tried before the other `nextTo` edges.
  const others = entity.edges.filter((edge) => !touches(edge));
  entity.edges = [];
  for (const edge of [...first, ...others]) addIfNew(entity, edge);
}

function catchesOnTouch({ whenever = [] }: Entity, glyph: string): boolean {
  return whenever.some(
    (rule) => isTouch(rule, glyph) && targetsOf(rule, "removes").includes(glyph),
  );
}

/** A bullet flies on, so that it can be felt. Gives what it scored, which is now for the kill. */
function spare(catcher: Entity, glyph: string): Action[] {
  const prize: Action[] = [];
  changeActions(catcher, ({ then }) => {
    if (!then.some((action) => isTaking(action, glyph))) return then;
    prize.push(...then.filter((action) => isPrize(action, catcher)));
    const left = then.filter((action) => !isTaking(action, glyph) && !isPrize(action, catcher));
    return left.every((one) => isDeath(one) || one.action === "sound") ? [] : left;
  });
  return prize;
}

function outlast(victim: Entity, glyph: string): void {
  changeActions(victim, (rule) =>
    rule.then.filter((one) => !isTouch(rule, glyph) || !isDeath(one)),
  );
}

/** A rule that is left with none goes. */
function changeActions(entity: Entity, change: (rule: Rule) => Action[]): void {
  const rules = (entity.whenever ?? []).filter((rule) => {
    const left = change(rule);
    if (left.length > 0 && left.length < rule.then.length) setActionsIn(rule, left);
    return left.length > 0;
  });
  if (rules.length === 0) delete entity.whenever;
  else if (rules.length !== entity.whenever?.length) entity.whenever = rules;
}
