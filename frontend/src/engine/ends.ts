import type { Status } from "../api/types";
import type { LinkedTerm } from "./program";
import { oldestAt } from "./senses";
import type { World } from "./world";

export function statusAfterTick(world: World): Status {
  const { program, instances } = world;
  if (isMet(world, program.win)) return "won";
  if (isMet(world, program.lose)) return "lost";
  if (instances.length === 0) return "extinction";
  if (instances.length > program.populationCap) return "overpopulation";
  if (world.tick - world.lastEventTick > program.fortress.inactive_limit) return "inactivity";
  return "running";
}

function isMet(world: World, goal: readonly LinkedTerm[]): boolean {
  return goal.length > 0 && goal.every((term) => termHolds(world, term));
}

export function termHolds(world: World, term: LinkedTerm): boolean {
  switch (term.kind) {
    case "no":
      return world.all(term.target).length === 0;
    case "any":
      return world.all(term.target).length > 0;
    case "ticks":
      return world.tick >= term.n;
    case "all":
      return world.all(term.target).every((me) => oldestAt(world, me, term.on, me.x, me.y));
  }
}
