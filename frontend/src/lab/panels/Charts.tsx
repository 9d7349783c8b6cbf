import { useEffect, useRef } from "react";
import uPlot from "uplot";
import type { Chart } from "../../api/types";
import { PALETTE } from "../../model/vocabulary";
import { useBox } from "../../ui/hooks/useBox";
import { wordsOf } from "../run/fields";
import type { AnyFrameBuffer } from "../run/frameBuffer";
import { axesFor } from "./chartAxes";

const SHORTEST_SPAN = 500;
/** By the name of a line; the others are yellow. */
const INKS: Record<string, string | undefined> = {
  predator_error: PALETTE.red,
  prey_error: PALETTE.green,
  prey_age: PALETTE.green,
  captures: PALETTE.red,
  food: PALETTE.green,
};
const inkOf = (line: string) => INKS[line] ?? PALETTE.yellow;

/** A point is a mean of many steps. */
const about = (mean?: number | null) =>
  typeof mean === "number" && `≈${Number(mean.toPrecision(2))}`;

export function Charts({ buffer }: { buffer: AnyFrameBuffer }) {
  const { charts, compared, step, run } = buffer;
  return (
    <section className="lab-charts small" aria-label="Charts">
      {charts.map((chart, place) => (
        <Plot key={chart.title} chart={chart} other={compared[place]} step={step} />
      ))}
      {compared.length > 0 && (
        <p className="muted">Dashed: with selection {run.settings.selection ? "off" : "on"}.</p>
      )}
    </section>
  );
}

function Plot({ chart, other, step }: { chart: Chart; other?: Chart; step: number }) {
  const frame = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const { width, height } = useBox(frame);
  const names = Object.keys(chart.lines).join(" ");
  const seen = chart.steps.filter((at) => at <= step).length;

  useEffect(() => {
    if (!frame.current) return;
    const lines = names
      .split(" ")
      .map((name) => ({ stroke: inkOf(name), points: { show: false } }));
    const options: uPlot.Options = {
      width,
      height,
      series: [
        {},
        ...lines.map((line) => ({ ...line, width: 2, spanGaps: true })),
        ...lines.map((line) => ({ ...line, dash: [4, 4], spanGaps: true })),
      ],
      scales: {
        x: { time: false, range: (_, __, end) => [0, Math.max(SHORTEST_SPAN, end)] },
        y: { range: (_, __, most) => [0, Math.ceil(1.05 * most + 1)] },
      },
      axes: axesFor(frame.current),
      legend: { show: false },
      cursor: { show: false },
    };
    const made = new uPlot(options, [], frame.current);
    plot.current = made;
    return () => made.destroy();
  }, [names, width, height]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new size is a new plot
  useEffect(() => {
    const tableOf = ({ steps, lines }: Chart, points: number) =>
      [steps, ...Object.values(lines)].map((column) =>
        column.slice(0, points),
      ) as uPlot.AlignedData;
    plot.current?.setData(
      uPlot.join([tableOf(chart, seen), tableOf(other ?? chart, other?.steps.length ?? 0)]),
    );
  }, [chart, other, seen, width, height]);

  return (
    <figure>
      <figcaption>{chart.title}</figcaption>
      <div ref={frame} className="chart" role="img" aria-label={`${chart.title}, by step`} />
      <ul className="legend muted">
        {Object.entries(chart.lines).map(([name, values]) => (
          <li key={name}>
            <span style={{ background: inkOf(name) }} />
            {wordsOf(name)} {about(values[seen - 1])}
          </li>
        ))}
      </ul>
    </figure>
  );
}
