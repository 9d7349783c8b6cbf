import type { Fortress, GoalTerm } from "../../api/types";
import { deadlineOf } from "../../model/phrases";

export type Outcome = "win" | "lose";

export function setGoal(fortress: Fortress, outcome: Outcome, goal: GoalTerm[]): Fortress {
  return outlastGoals({ ...fortress, [outcome]: goal });
}

/** Raise the inactivity limit, so that it cannot end a run before a `ticks` goal does. */
export function outlastGoals(fortress: Fortress): Fortress {
  const ticks = [...fortress.win, ...fortress.lose].map(deadlineOf);
  return { ...fortress, inactive_limit: Math.max(fortress.inactive_limit, ...ticks) };
}
