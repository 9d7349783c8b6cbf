import { Fragment } from "react";
import type { GoalTerm } from "../../api/types";
import { isOnMenu } from "../../model/phrases";
import { spellClause } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { below, choose, type Spot } from "../../ui/dialogs/Chooser";
import { Warning } from "../checks/Warning";
import { useDraftEditor, useFortress, useWording } from "../draft/hooks";
import { type GoalSide, outlastGoals, setGoal } from "../edits/goals";
import { goalRows } from "../entities/machine/menus";
import { InText } from "../widgets/InText";
import { ClauseSlot } from "../widgets/SlotButton";

export function Goal({ side }: { side: GoalSide }) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const wording = useWording();
  const goal = fortress[side];
  const set = (terms: GoalTerm[], gesture?: string) =>
    draftEditor.edit((old) => setGoal(old, side, terms), gesture);
  const raise = {
    label: "Raise the limit",
    meaning: "Raises the inactivity limit, so that a run can last until this goal.",
    run: () => draftEditor.edit(outlastGoals),
  };

  /** A place past the last adds a part. */
  async function pick(place: number, spot: Spot) {
    const term = await choose(`You ${side} when…`, goalRows(fortress), spot);
    if (term) set(goal.toSpliced(place, 1, term));
  }

  return (
    <div>
      <p>
        You {side} when{" "}
        {[...goal.entries()].map(([place, term]) => (
          <Fragment key={place}>
            {place > 0 && "and "}
            {!isOnMenu(term) ? (
              <>
                {spellClause(wording.goal(term))} <InText />
              </>
            ) : (
              <ClauseSlot
                clause={wording.goal(term)}
                onOpen={(spot) => pick(place, spot)}
                onNumber={(n) => set(goal.with(place, { ...term, n }), `${side} ${place}`)}
              />
            )}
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
          aria-label={`Add a goal to ${side}`}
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
