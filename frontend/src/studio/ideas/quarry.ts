import type { Entity, Fortress } from "../../api/types";
import { isPlayable, linesOf } from "../../model/machine";
import { required } from "../../model/required";
import { contactsOf, has, targetsOf } from "../../model/rules";
import type { Effect } from "../../model/vocabulary";

/** Whom it takes, or whom it catches to end the game or that player. With none, it is to survive. */
export function usualQuarry({ entities, lose }: Fortress, fighter: Entity): string | null {
  const caught = entities.filter(
    (one) =>
      contactsLeadingTo("loses", one).includes(fighter.glyph) ||
      (isPlayable(one) && contactsLeadingTo("final", one).includes(fighter.glyph)),
  );
  const players = entities.filter(isPlayable).map(({ glyph }) => glyph);
  const prey = [
    ...linesOf(fighter).flatMap((line) => targetsOf(line, "removes")),
    ...lose.filter(({ on }) => on === fighter.glyph).map(({ target }) => target),
    ...caught.map(({ glyph }) => glyph),
    ...contactsLeadingTo("loses", fighter).filter((glyph) => players.includes(glyph)),
  ];
  return prey.find((glyph) => glyph !== fighter.glyph) ?? null;
}

function contactsLeadingTo(effect: Effect, { nodes, edges, whenever = [] }: Entity): string[] {
  return [
    ...whenever.filter((rule) => has(rule, effect)),
    ...edges.filter((edge) => has(edge, effect) || has(required(nodes[edge.destination]), effect)),
  ].flatMap(contactsOf);
}
