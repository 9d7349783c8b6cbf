import type { Status } from "../api/types";
import type { LinkedTerm } from "./linking/linked";
import type { RunState } from "./runState";
import { oldestAt } from "./senses";
import { compare, evaluate } from "./values";

export function statusAfterTick(state: RunState): Status {
  const { program, instances } = state;
  if (state.won || isMet(state, program.win)) return "won";
  if (state.lost || isMet(state, program.lose)) return "lost";
  if (instances.length === 0) return "extinction";
  if (instances.length > program.populationCap) return "overpopulation";
  if (state.tick - state.lastActiveTick > program.fortress.inactive_limit) return "inactivity";
  return "running";
}

function isMet(state: RunState, goal: readonly LinkedTerm[]): boolean {
  return goal.length > 0 && goal.every((term) => termHolds(state, term));
}

export function termHolds(state: RunState, term: LinkedTerm): boolean {
  switch (term.kind) {
    case "no":
      return state.all(term.target).length === 0;
    case "any":
      return state.all(term.target).length > 0;
    case "ticks":
      return state.tick >= term.n;
    case "all":
      return state.all(term.target).every((me) => oldestAt(state, me, term.on, me.cell));
    case "compare":
      return compare(
        term.sign,
        evaluate(state, null, term.left),
        evaluate(state, null, term.right),
      );
  }
}
