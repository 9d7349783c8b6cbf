import { Fragment } from "react";
import type { GoalTerm } from "../../api/types";
import { spellClause } from "../../model/wording";
import { Button } from "../../ui/Button";
import { below, choose, type Spot } from "../../ui/Chooser";
import { Warning } from "../checks/Warning";
import { useDesk, useFortress, useWording } from "../draft/hooks";
import { type Outcome, outlastGoals, setGoal } from "../edits/goals";
import { goalRows } from "../entities/menus";
import { ClauseSlot } from "../Slot";

export function Goal({ outcome }: { outcome: Outcome }) {
  const [desk, fortress, wording] = [useDesk(), useFortress(), useWording()];
  const goal = fortress[outcome];
  const set = (terms: GoalTerm[], gesture?: string) =>
    desk.edit((old) => setGoal(old, outcome, terms), gesture);
  const raise = {
    label: "Raise the limit",
    meaning: "To outlast the goal.",
    run: () => desk.edit(outlastGoals),
  };

  /** A place past the last adds a part. */
  async function pick(place: number, spot: Spot) {
    const term = await choose(`You ${outcome} when…`, goalRows(fortress), spot);
    if (term) set(goal.toSpliced(place, 1, term));
  }

  return (
    <div>
      <p>
        You {outcome} when{" "}
        {[...goal.entries()].map(([place, term]) => (
          <Fragment key={place}>
            {place > 0 && "and "}
            <ClauseSlot
              clause={wording.goal(term)}
              onOpen={(spot) => pick(place, spot)}
              onNumber={(n) => set(goal.with(place, { ...term, n }), `${outcome} ${place}`)}
            />
            <Button
              className="quiet"
              aria-label={`Remove: ${spellClause(wording.goal(term))}`}
              data-once
              onClick={() => set(goal.toSpliced(place, 1))}
            >
              ✕
            </Button>{" "}
          </Fragment>
        ))}
        <Button
          className="chip"
          aria-label={`Add a goal to ${outcome}`}
          onClick={({ currentTarget }) => pick(goal.length, below(currentTarget))}
        >
          {goal.length > 0 ? "+ and" : "+ Add a goal"}
        </Button>
      </p>
      <Warning on={goal} />
      {[...goal.entries()].map(([place, term]) => (
        <Warning key={place} on={term} fixes={[raise]} />
      ))}
    </div>
  );
}
