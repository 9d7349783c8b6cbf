import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { lineColourOf } from "../../board/tiles";
import { labelOf } from "../../model/wording";
import { useBox } from "../../ui/hooks/useBox";
import type { Playback } from "../playback/playback";
import type { PopulationChart } from "./plot";

/** How many of each entity there were, over the whole run, and are now. A click goes to its tick. */
export function Chart({ playback }: { playback: Playback }) {
  const { program, timeline, now } = playback;
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useBox(frame);
  const [chart, setChart] = useState<PopulationChart | "missing" | null>(null);

  useEffect(() => {
    // Fetched when it is wanted, so that playing need not wait for it.
    const made = import("./plot").then(
      ({ PopulationChart }) =>
        frame.current &&
        new PopulationChart(frame.current, program, (tick) => playback.transport.seek(tick)),
      () => "missing" as const,
    );
    void made.then(setChart);
    return () => {
      void made.then((old) => {
        if (old !== "missing") old?.destroy();
      });
    };
  }, [playback, program]);

  useLayoutEffect(() => {
    if (chart !== "missing") chart?.show(timeline, now.tick, { width, height });
  });

  return (
    <>
      <div
        ref={frame}
        className="chart"
        role="img"
        aria-label="The population of each entity, by tick"
      />
      <ul className="legend small" aria-label="Legend">
        {program.entities.map((entity) => (
          <li key={entity.number}>
            <span style={{ background: lineColourOf(entity, program.fortress) }} />
            <bdi>{labelOf(entity.definition)}</bdi>
            <data value={now.state.all(entity).length}>{now.state.all(entity).length}</data>
          </li>
        ))}
      </ul>
      {chart === "missing" && <p className="muted">The chart did not load. Reload to try again.</p>}
    </>
  );
}
