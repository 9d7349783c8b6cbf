import { termHolds } from "../../engine/ends";
import type { LinkedTerm } from "../../engine/program";
import type { RunState } from "../../engine/runState";
import { oldestAt } from "../../engine/senses";
import { required } from "../../model/required";
import { spellClause, Wording } from "../../model/wording";
import type { Cursor } from "./cursor";

export type Side = "win" | "lose";

export interface TermProgress {
  readonly words: string;
  readonly progress: string;
  readonly holds: boolean;
}

const MOST_TICKS_FORESEEN = 3;

/** How each term of a goal stands. */
export function progressOfGoal(state: RunState, side: Side): TermProgress[] {
  const { fortress } = state.program;
  const wording = new Wording(fortress.entities);
  return state.program[side].map((term, place) => ({
    words: spellClause(wording.goal(required(fortress[side][place]))),
    progress: progressOf(state, term),
    // With none of them there, "every one is on…" holds, but is nothing to tick off.
    holds: termHolds(state, term) && !(term.kind === "all" && state.all(term.target).length === 0),
  }));
}

/** The sentence that tells how a goal was met. */
export function outcomeOf(state: RunState, side: Side): string {
  const { program } = state;
  const wording = new Wording(program.fortress.entities);
  const facts = program.fortress[side].map((term) => {
    if (term.kind === "any") return `there is ${wording.one(term.target)} on the map`;
    const nobody =
      term.kind === "all" && state.all(program.entity(required(term.target))).length === 0;
    return spellClause(wording.goal(nobody ? { ...term, kind: "no" } : term));
  });
  const sentence = [...new Set(facts)].join(" and ");
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}

/** A thing that was picked up may need a turn of its own to go, and the run waits for a key. */
export function winsBySkipping(now: Cursor): boolean {
  if (now.state.program.win.length === 0 || !now.simulation.needsKey) return false;
  const { simulation } = now.copy();
  simulation.step(".");
  for (let tick = 1; tick < MOST_TICKS_FORESEEN && !simulation.needsKey; tick++) simulation.step();
  return simulation.status === "won";
}

function progressOf(state: RunState, term: LinkedTerm): string {
  if (term.kind === "ticks") return `${Math.max(0, term.n - state.tick)} to go`;
  const all = state.all(term.target);
  if (term.kind !== "all") return `${all.length} ${term.kind === "no" ? "left" : "now"}`;
  const placed = all.filter((one) => oldestAt(state, one, term.on, one.x, one.y));
  return `${placed.length} of ${all.length}`;
}
