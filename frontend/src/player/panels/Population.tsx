import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { colourOf } from "../../board/tiles";
import { PALETTE } from "../../model/vocabulary";
import { labelOf, titleOf } from "../../model/wording";
import { gather } from "../../ui/browser/saving";
import { SaveButton } from "../../ui/controls/SaveButton";
import { useBox } from "../../ui/hooks/useBox";
import type { Playback } from "../playback/playback";
import { populationCsv } from "../sharing/records";
import { strideFor } from "../timeline/intervals";
import type { PopulationChart } from "./chart";

/** How many of each entity there were, over the whole run. A click goes to its tick. */
export function Population({ playback }: { playback: Playback }) {
  const { program, timeline, now } = playback;
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useBox(frame);
  const [chart, setChart] = useState<PopulationChart | "missing" | null>(null);

  const stride = strideFor(timeline.end);
  const caption =
    stride > 1
      ? `Each band shows the lowest and highest count in ${stride} ticks.`
      : "Click to go to a tick.";

  useEffect(() => {
    // Fetched when it is wanted, so that playing need not wait for it.
    const made = import("./chart").then(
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
      <ul className="legend" aria-label="Legend">
        {program.entities.map((entity) => (
          <li key={entity.number}>
            <span style={{ background: PALETTE[colourOf(entity)] }} />
            <bdi>{labelOf(entity.definition)}</bdi>
          </li>
        ))}
      </ul>
      <div className="panel-bar">
        <span className="muted">
          {chart === "missing" ? "The chart did not load. Reload to try again." : caption}
        </span>
        <SaveButton
          className="link"
          fileName={`${titleOf(program.fortress)} population.csv`}
          make={(signal) => gather(populationCsv(timeline), signal)}
        >
          Download CSV
        </SaveButton>
      </div>
    </>
  );
}
