import type { Instance } from "../engine/world";
import { ACTIONS } from "../model/vocabulary";

/** The subject is on top; then the player, what is solid, and what moves; then the newest. */
export function fromBelow(stack: readonly Instance[], subject: Instance | null = null): Instance[] {
  const height = (one: Instance) =>
    8 * Number(one === subject) +
    4 * Number(one.node.played) +
    2 * Number(one.entity.solid) +
    Number(one.entity.nodes.some(({ action }) => ACTIONS[action].moves));
  return stack
    .map((one) => ({ one, height: height(one) }))
    .sort((a, b) => a.height - b.height)
    .map(({ one }) => one);
}
