import type { RunState } from "../../engine/runState";
import { progressOfGoal, type Side } from "../timeline/progress";

const TITLES = { win: "Win", lose: "Lose" };

/** What ends the run, and how near it is. */
export function Goals({ state }: { state: RunState }) {
  return (
    <div className="progress">
      <Goal state={state} side="win" />
      <Goal state={state} side="lose" />
    </div>
  );
}

function Goal({ state, side }: { state: RunState; side: Side }) {
  const terms = progressOfGoal(state, side);
  if (terms.length === 0) return null;
  return (
    <p data-side={side}>
      <strong>{TITLES[side]}</strong> when
      {[...terms.entries()].map(([place, { words, progress, holds }]) => (
        <span key={place}>
          {place > 0 && " and"} <bdi>{words}</bdi>{" "}
          <span className="tag" data-holds={holds}>
            {holds ? "✓" : progress}
          </span>
        </span>
      ))}
    </p>
  );
}
