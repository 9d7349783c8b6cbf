import type { World } from "../engine/world";
import { type Side, standingsOf } from "./run/progress";

const TITLES = { win: "Win", lose: "Lose" };

/** What ends the run, and how near it is. */
export function Goals({ world }: { world: World }) {
  return (
    <div className="progress">
      <Goal world={world} side="win" />
      <Goal world={world} side="lose" />
    </div>
  );
}

function Goal({ world, side }: { world: World; side: Side }) {
  const standings = standingsOf(world, side);
  if (standings.length === 0) return null;
  return (
    <p data-side={side}>
      <strong>{TITLES[side]}</strong> when
      {[...standings.entries()].map(([place, { words, progress, holds }]) => (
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
