import { produce } from "immer";
import type { Condition, Entity, Fortress } from "../../../api/types";
import { isPlayable } from "../../../model/machine";
import { hasEffect, isNegated } from "../../../model/phrases";
import { required } from "../../../model/required";
import { actionsOf, type Conditional, listens, partsOf, setActions } from "../../../model/rules";
import { withLowestVersion } from "../../../model/version";
import { addBehaviour } from "../../edits/behaviours/adding";
import { WAITING } from "../../edits/entities/machine";

/** Unlike `none`, it keeps its place among a node's edges. */
const ALWAYS = { condition: "=", target: null, n: null, place: null, left: 0, right: 0 };

/** The draft in which the keys move the learner. If that is no player, the players wait. */
export function castAsPlayer(draft: Fortress, learner: number): Fortress {
  if (isPlayable(required(draft.entities[learner]))) return draft;
  const still = withLowestVersion({ ...draft, entities: draft.entities.map(skipping) });
  return addBehaviour(still, "be the player", learner, learner);
}

/** The draft with what a lesson taught, and with its own players. */
export function withLesson(draft: Fortress, taught: Fortress, learner: number): Fortress {
  const entities = draft.entities.with(learner, required(taught.entities[learner]));
  return withLowestVersion({ ...taught, entities });
}

/** It does what it would if every key were a skip. */
function skipping(entity: Entity): Entity {
  if (!isPlayable(entity)) return entity;
  return produce(entity, (changed) => {
    for (const node of changed.nodes) {
      setActions(
        node,
        actionsOf(node).map((action) => (listens(action) ? WAITING : action)),
      );
    }
    changed.edges = keyless(changed.edges);
    if (changed.whenever) changed.whenever = keyless(changed.whenever);
  });
}

/** Those that can hold with no key, each changed in place so as not to ask for one. */
function keyless<Line extends Conditional>(lines: Line[]): Line[] {
  const asksKey = (part: Condition) => hasEffect(part, "listens");
  const kept = lines.filter(
    (line) => !partsOf(line).some((one) => asksKey(one) && !isNegated(one)),
  );
  for (const line of kept as Conditional[]) {
    const parts = "parts" in line ? line.parts : [line, ...(line.more ?? [])];
    for (const part of parts.filter(asksKey)) Object.assign(part, ALWAYS, { negated: false });
    for (const [place, action] of line.then?.entries() ?? []) {
      if (listens(action)) line.then?.splice(place, 1, WAITING);
    }
  }
  return kept;
}
