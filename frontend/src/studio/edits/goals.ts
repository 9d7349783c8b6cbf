import type { Fortress, GoalTerm } from "../../api/types";
import { deadlineOf } from "../../model/phrases";

export type GoalSide = "win" | "lose";

export function setGoal(fortress: Fortress, side: GoalSide, goal: GoalTerm[]): Fortress {
  return outlastGoals({ ...fortress, [side]: goal });
}

/** Raise the inactivity limit, so that it cannot end a run before a `ticks` goal does. */
export function outlastGoals(fortress: Fortress): Fortress {
  const ticks = [...fortress.win, ...fortress.lose].map(deadlineOf);
  return { ...fortress, inactive_limit: Math.max(fortress.inactive_limit, ...ticks) };
}
