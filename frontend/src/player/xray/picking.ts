/** The ways to put an instance under the X-ray. */
import type { Point } from "../../api/types";
import { fromBelow } from "../../board/stacks";
import type { Instance } from "../../engine/runState";
import type { Playback } from "../playback/playback";

/** Start with one that has the most to decide, and of those the nearest to the player. */
export function toggleXRay(playback: Playback): void {
  const { instances, grid } = playback.state;
  const player = instances.find(({ node }) => node.played);
  const edges = ({ entity }: Instance) => entity.definition.edges.length + entity.whenever.length;
  const away = (one: Instance) => (player ? grid.distance(player, one) : 0);
  const [first = null] = instances.toSorted((a, b) => edges(b) - edges(a) || away(a) - away(b));
  playback.inspector.examine(playback.inspector.subject ? null : first);
}

/** The one after the subject in a list, or before it, going round at the ends. */
export function pickNext(playback: Playback, among: readonly Instance[], step: 1 | -1 = 1): void {
  const place = among.findIndex(({ lineage }) => lineage === playback.inspector.subject?.lineage);
  const start = step === 1 ? among[0] : among.at(-1);
  const next = place < 0 ? start : among.at((place + step) % among.length);
  if (next) playback.inspector.examine(next);
}

/** Each click on a stack goes one deeper. A near miss counts, since things move. */
export function pickAt(playback: Playback, cell: Point): void {
  const { instances, grid } = playback.state;
  const within = (reach: number) => instances.filter((one) => grid.distance(one, cell) <= reach);
  const stack = within(0);
  pickNext(playback, fromBelow(stack.length > 0 ? stack : within(1)).reverse());
}
