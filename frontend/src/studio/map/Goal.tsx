import { Fragment } from "react";
import type { GoalTerm } from "../../api/types";
import { goalOf } from "../../model/vocabulary";
import { fill, spellClause } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { below, choose, type Spot } from "../../ui/dialogs/Chooser";
import { Warning } from "../checks/Warning";
import { useDraftEditor, useFortress, useWording } from "../draft/hooks";
import { type GoalSide, setGoal } from "../edits/goals";
import { declareNumber } from "../edits/numbers";
import { goalRows, isComparison } from "../numbers/goalMenu";
import { ValueField } from "../numbers/ValueField";
import { ClauseSlot, SlotButton } from "../widgets/SlotButton";

export function Goal({ side }: { side: GoalSide }) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const wording = useWording();
  const goal = fortress[side];
  const set = (terms: GoalTerm[], gesture?: string) =>
    draftEditor.edit((old) => setGoal(old, side, terms), gesture);

  /** A place past the last adds a part. */
  async function pick(place: number, spot: Spot) {
    const choice = await choose(`You ${side} when…`, goalRows(fortress, goal[place]), spot);
    if (!choice) return;
    const { term, declares } = choice;
    draftEditor.edit((old) => {
      const declared = declares ? declareNumber(old, declares, undefined, { shown: true }) : old;
      return setGoal(declared, side, goal.toSpliced(place, 1, term));
    });
  }

  return (
    <div>
      <p>
        You {side} when{" "}
        {[...goal.entries()].map(([place, term]) => (
          <Fragment key={place}>
            <span className="goal-part">
              {place > 0 && "and "}
              {isComparison(term) ? (
                <Comparison
                  term={term}
                  onOpen={(spot) => pick(place, spot)}
                  onChange={(changed) => set(goal.with(place, changed), `${side} ${place}`)}
                />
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
              </Button>
            </span>{" "}
          </Fragment>
        ))}
        <Button
          className="chip"
          aria-label={`Add a goal to ${side}`}
          onClick={({ currentTarget }) => pick(goal.length, below(currentTarget))}
        >
          + Add a goal
        </Button>
      </p>
      <Warning on={goal} />
      {[...goal.entries()].map(([place, term]) => (
        <Warning key={place} on={term} />
      ))}
    </div>
  );
}

interface ComparisonProps {
  term: GoalTerm;
  onOpen: (spot: Spot) => unknown;
  onChange: (term: GoalTerm) => void;
}

function Comparison({ term, onOpen, onChange }: ComparisonProps) {
  const words = fill(goalOf(term).phrase, {}).trim();
  const field = (side: "left" | "right", label: string) => (
    <ValueField
      label={label}
      value={term[side] ?? 0}
      onChange={(value) => onChange({ ...term, [side]: value })}
    />
  );
  return (
    <>
      {field("left", `… ${words}`)} <SlotButton onOpen={onOpen}>{words}</SlotButton>{" "}
      {field("right", `${words} …`)}
    </>
  );
}
