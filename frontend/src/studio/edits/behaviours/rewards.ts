/** What an entity gains by taking a target, it gains however it takes it. In place, on a draft. */

import type { Action, Edge, Entity, Rule } from "../../../api/types";
import { spellAsking } from "../../../model/machine";
import { isNegated, spell } from "../../../model/phrases";
import { required } from "../../../model/required";
import { actionsOf, partsOf } from "../../../model/rules";
import { setActionsIn } from "../entities/lines";

export const isDeath = ({ action }: Action) => action === "die";
export const isTaking = ({ action, target }: Action, glyph: string) =>
  action === "take" && target === glyph;
export const isGain = ({ action, value }: Action) =>
  action === "change" && typeof value === "number" && value > 0;

/** With those of `added` that it lacks, and dying last. */
export function extended(done: readonly Action[], added: readonly Action[]): Action[] {
  const all = [...done];
  for (const action of added)
    if (all.every((one) => spell(one) !== spell(action))) all.push(action);
  return [...all.filter((action) => !isDeath(action)), ...all.filter(isDeath)];
}

export function shareRewards(entity: Entity, glyph: string): void {
  const takes = (actions: readonly Action[] = []) => actions.some((one) => isTaking(one, glyph));
  const senses = (line: Rule | Edge) =>
    partsOf(line).some((part) => part.target === glyph && !isNegated(part));
  const leadsToTaking = ({ source, destination }: Edge) =>
    source !== destination && takes(actionsOf(required(entity.nodes[destination])));
  const rules = (entity.whenever ?? []).filter((rule) => senses(rule) && takes(rule.then));
  const edges = entity.edges.filter((e) => senses(e) && (takes(e.then) || leadsToTaking(e)));
  const gains = rules.flatMap((rule) => rule.then.filter(isGain));
  for (const line of [...rules, ...edges]) {
    const done = line.then ?? [];
    const lacking = gains.filter((gain) => done.every(({ number }) => number !== gain.number));
    if (lacking.length > 0) setActionsIn(line, extended(done, lacking));
  }
}

/** A behaviour that is added again now asks what its first rule does. */
export function mergeTwins(entity: Entity, rules: Rule[]): void {
  for (const rule of rules) {
    const first = required(rules.find((one) => spellAsking(one) === spellAsking(rule)));
    if (first === rule) continue;
    setActionsIn(first, extended(first.then, rule.then));
    entity.whenever = required(entity.whenever).filter((one) => one !== rule);
  }
}
