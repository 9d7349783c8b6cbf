/** Adds a ready-made behaviour to whatever machine an entity already has. */

import { produce } from "immer";
import type { Entity, Fortress } from "../../../api/types";
import { required } from "../../../model/required";
import { dropStrandedComments } from "../comments";
import { becomePlayer, playedNodes } from "../entities/player";
import { applyGraft, homeOf } from "./grafting";
import { tieBreedingToFood } from "./lifeCycle";
import { makeMeetingFair, turnSolid } from "./meetings";
import { bringHelpers, bringNumbers } from "./supplies";
import { BEHAVIOURS, bound, type Graft, type Kind } from "./table";
import { killsOnlyByWeapon, scoreByWeapons, scoreOnce } from "./weapons";

/** `self` and `target` are numbers in the cast. */
export function addBehaviour(
  fortress: Fortress,
  name: string,
  self: number,
  target: number,
): Fortress {
  const behaviour = required(BEHAVIOURS[name]);
  return produce(fortress, (draft) => {
    const { entities } = draft;
    const pair = { self: required(entities[self]), target: required(entities[target]) };
    const helpers = bringHelpers(draft, behaviour, pair.self, pair.target);
    const roles: Record<string, Entity> = { ...pair, ...helpers };
    const names = bringNumbers(draft, behaviour, pair.self);
    const glyphs = Object.fromEntries(
      Object.entries(roles).map(([role, one]) => [role, one.glyph]),
    );
    const isArmed =
      behaviour.by_weapon &&
      kindOf(pair.self) === "played" &&
      killsOnlyByWeapon(pair.self, pair.target, entities);
    for (const graft of behaviour.parts) {
      const entity = required(roles[graft.on ?? "self"]);
      if (!suits(graft, entity, pair.target)) continue;
      if (graft.solid && !entity.solid) turnSolid(entity, entities);
      if (graft.played) {
        becomePlayer(entity);
        makeMeetingsFair(entities, [entity]);
      }
      applyGraft(entity, bound(graft, glyphs, names), entities);
      dropStrandedComments(entity);
    }
    if (behaviour.life_cycle) tieBreedingToFood(pair.self);
    const involved = [...new Set(Object.values(roles))];
    makeMeetingsFair(involved, involved);
    if (self !== target) {
      scoreByWeapons(pair.self, pair.target, entities);
      scoreByWeapons(pair.target, pair.self, entities);
    }
    if (isArmed) pair.self.whenever = fortress.entities[self]?.whenever;
    for (const entity of involved) scoreOnce(entity);
  });
}

export function kindOf(entity: Entity): Kind {
  return playedNodes(entity).length > 0 ? "played" : "unplayed";
}

function suits({ only, against, except }: Graft, entity: Entity, target: Entity): boolean {
  return (
    (!only || only === kindOf(entity)) &&
    (!against || against === kindOf(target)) &&
    !except?.includes(required(entity.nodes[homeOf(entity)]).action)
  );
}

function makeMeetingsFair(catchers: Entity[], victims: Entity[]): void {
  for (const catcher of catchers) {
    for (const victim of victims) if (victim !== catcher) makeMeetingFair(catcher, victim);
  }
}
