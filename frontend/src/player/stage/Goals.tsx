import { useMemo } from "react";
import type { RunState } from "../../engine/runState";
import { EndingWording } from "../../model/endings";
import { presentGlyphs } from "../../model/presence/presence";
import { counted } from "../../model/wording";
import { progressOfGoal, type Side } from "../timeline/progress";

const TITLES = { win: "Win", lose: "Lose" };
const ENDINGS = { win: "wins", lose: "loses" } as const;
const MOST_OCCASIONS = 3;

/** What ends the run, and how near it is, under the level's name if it has one. */
export function Goals({ state, heading }: { state: RunState; heading: string }) {
  return (
    <div className="progress">
      {heading && <bdi className="level-name">{heading}</bdi>}
      <Goal state={state} side="win" />
      <Goal state={state} side="lose" />
    </div>
  );
}

function Goal({ state, side }: { state: RunState; side: Side }) {
  const terms = progressOfGoal(state, side);
  const { fortress, level } = state.program;
  const occasions = useMemo(
    () => new EndingWording(fortress).occasions(ENDINGS[side], presentGlyphs(fortress, [level])),
    [fortress, level, side],
  );
  const untold = occasions.length - MOST_OCCASIONS;
  if (terms.length === 0 && occasions.length === 0) return null;
  return (
    <p data-side={side}>
      <strong>{TITLES[side]}</strong> when
      {[...terms.entries()].map(([place, { words, progress, holds }]) => (
        <span key={place}>
          {place > 0 && " and"} <bdi>{words}</bdi>{" "}
          <span className="tag">{holds ? "✓" : progress}</span>
        </span>
      ))}
      {occasions.slice(0, MOST_OCCASIONS).map((words, place) => (
        <span key={words}>
          {terms.length + place > 0 && " or when"} <bdi>{words}</bdi>
        </span>
      ))}
      {untold > 0 && ` or in ${counted(untold, "other way")}`}
    </p>
  );
}
