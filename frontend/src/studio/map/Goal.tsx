import { Fragment } from "react";
import type { Fortress, GoalTerm } from "../../api/types";
import { GOALS, goalOf } from "../../model/vocabulary";
import { spellClause, Wording } from "../../model/wording";
import { Button } from "../../ui/Button";
import { below, choose, type Row, type Spot } from "../../ui/Chooser";
import { Warning } from "../checks/Warning";
import { useDesk, useFortress, useWording } from "../draft/hooks";
import { type Outcome, outlastGoals, setGoal } from "../edits/goals";
import { targetsOf } from "../entities/menus";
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
    const term = await choose(`You ${outcome} when…`, termRows(fortress), spot);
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
              word={goalOf(term)}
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

function termRows(fortress: Fortress): Row<GoalTerm>[] {
  const wording = new Wording(fortress.entities);
  return Object.entries(GOALS).map(([kind, word]) => {
    const targets = targetsOf(word, fortress);
    const terms = targets.flatMap((target) => {
      const bases = word.paired ? targets.filter((other) => other !== target) : [null];
      return bases.map((on) => ({ kind, target, on, n: word.usual_n ?? null }));
    });
    const choices = terms.map((value) => ({ label: spellClause(wording.goal(value)), value }));
    return { keyword: kind, meaning: word.meaning, choices };
  });
}
