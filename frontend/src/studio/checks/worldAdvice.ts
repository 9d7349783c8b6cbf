/** The warnings on a part of a goal, and on the fortress's settings. */

import type { Fortress, GoalTerm } from "../../api/types";
import { blank, deadlineOf } from "../../model/phrases";
import { LIMITS } from "../../model/vocabulary";
import type { Wording } from "../../model/wording";
import { editEntity } from "../edits/entities/cast";
import { reactToTouch } from "../edits/entities/traps";
import { outlastGoals } from "../edits/goals";
import type { Advice, Advisers } from "./advice";

export interface WarnedTerm {
  readonly fortress: Fortress;
  readonly wording: Wording;
  readonly term: GoalTerm;
}

export const GOAL_ADVISERS: Advisers<WarnedTerm> = {
  "goal-never-met"({ wording, term: { target, on } }) {
    const obstacle = on
      ? `${wording.label(target)} and ${wording.label(on)} are both solid, so they never share a cell`
      : `nothing removes ${wording.label(target)}. Make something hunt or collect it`;
    return { message: `This goal can never be met: ${obstacle}.` };
  },

  "goal-may-be-cut-short": ({ term }) => ({
    message: `Inactivity may end the run before tick ${deadlineOf(term)}.`,
    fix: {
      label: "Raise the limit",
      meaning: "Raises the inactivity limit, so that a run can last until this goal.",
      change: outlastGoals,
    },
  }),

  "lost-with-no-one"({ fortress, wording, term: { target, on } }) {
    const number = fortress.entities.findIndex(({ glyph }) => glyph === target);
    if (!on || number < 0) return undefined;
    return {
      message: `This also holds when there is no ${wording.label(target)}.`,
      // One part of several cannot become a rule by itself.
      fix: fortress.lose.length === 1 && {
        label: `Lose on touching ${wording.one(on)}`,
        meaning: `Replaces this goal with a rule of ${wording.label(target)}.`,
        change: (old) =>
          editEntity({ ...old, lose: [] }, number, (draft) =>
            reactToTouch(draft, on, [blank.action("lose")]),
          ),
      },
    };
  },
};

export const TIMES_OUT: Advice = {
  message: "A player who stops to think may end the run by inactivity.",
  fix: {
    label: "Raise the limit",
    meaning: "Sets the inactivity limit as high as it goes.",
    change: (old) => ({ ...old, inactive_limit: LIMITS.inactive_limit }),
  },
};
