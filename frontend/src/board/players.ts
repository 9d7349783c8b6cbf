/** Who the player is, and what must be shown of it. */
import type { Entity } from "../api/types";
import { statusAfterTick } from "../engine/ends";
import type { Instance, RunState } from "../engine/runState";
import { isPlayable, linesOf, walk } from "../model/machine";
import { placeNameOf, wordOf } from "../model/phrases";
import { moves } from "../model/rules";
import { PLACES } from "../model/vocabulary";

/**
 * The oldest that takes keys, and one that walks before one that only listens. While none takes them, as
 * in a slide over ice, it is the one of the `lineage` that last did.
 */
export function playerIn({ program, instances }: RunState, lineage?: number): Instance | undefined {
  if (!program.playable) return undefined;
  const playable = program.entities.filter(({ nodes }) => nodes.some(({ played }) => played));
  const walking = playable.filter(({ definition }) => linesOf(definition).some(moves));
  return (
    instances.find(({ node, entity }) => node.played && walking.includes(entity)) ??
    instances.find((one) => one.lineage === lineage) ??
    instances.find(({ entity }) => walking.includes(entity)) ??
    instances.find(({ entity }) => playable.includes(entity))
  );
}

/** Whether it is a player whose rules depend on the way that it faces. */
export function aims(entity: Entity): boolean {
  if (!isPlayable(entity)) return false;
  const words = walk(entity).flatMap((phrase) => [wordOf(phrase), PLACES[placeNameOf(phrase)]]);
  return words.some((word) => word?.reads?.includes("facing"));
}

/** After a loss, each player that shares a cell with something, even if that has taken it. */
export function caughtIn(state: RunState): Instance[] {
  if (!state.program.playable || state.tick === 0 || statusAfterTick(state) !== "lost") return [];
  const gone = state.events.flatMap(({ kind, actor, target }) =>
    kind === "died" ? actor : (kind === "took" && target) || [],
  );
  return [...new Set([...state.instances, ...gone])].filter(
    (one) =>
      one.entity.nodes.some(({ played }) => played) &&
      state.stack(one.cell).some((other) => other !== one),
  );
}
