import { useSyncExternalStore } from "react";
import { counted, spoken, titleOf } from "../../../model/wording";
import { gather } from "../../../ui/browser/saving";
import { pictureOfSeveral } from "../../../ui/charts/picture";
import { Button } from "../../../ui/controls/Button";
import { Options } from "../../../ui/controls/Options";
import { SaveButton } from "../../../ui/controls/SaveButton";
import { Select } from "../../../ui/controls/Select";
import { combinationAt } from "../design";
import type { Experiment } from "../experiment";
import type { Laboratory } from "../laboratory";
import {
  DURATION,
  endings,
  extinctions,
  isCutShort,
  measuredQuantities,
  type Quantity,
  spellFigure,
} from "../quantities";
import type { RunRecord } from "../recording";
import { tableCsv } from "../table";
import { FigureCanvas } from "./FigureCanvas";
import { type Choice, figuresOf, groupsOf } from "./figures";
import { Outcomes } from "./Outcomes";
import "./experiments.css";

interface ResultsProps {
  laboratory: Laboratory;
  experiment: Experiment;
  onWatch: () => void;
}

const MOST_LISTED_RUNS = 100;

/** They fill in as the runs come. */
export function Results({ laboratory, experiment, onWatch }: ResultsProps) {
  useSyncExternalStore(experiment.changes.subscribe, experiment.changes.getRevision);
  const { design, records } = experiment;
  const { places } = laboratory.view;
  const shares = [...extinctions(design, records), ...endings(records)];
  const early = records.filter(({ lastTick }) => lastTick < design.ticks);
  const durations = early.length > 0 ? [DURATION] : [];
  const quantities = [...measuredQuantities(design), ...shares, ...durations];
  const quantity =
    quantities.find(({ label }) => label === laboratory.view.quantity) ?? quantities[0];
  if (!quantity || records.length === 0) return <Progress experiment={experiment} />;
  const subject = { experiment, quantity, places };
  const figures = figuresOf(subject);
  const chosen = experiment.recordsAt(combinationAt(design, places));
  const name = `${titleOf(design.fortress)} experiment`;

  function choose({ places, record, tick }: Choice) {
    laboratory.show({ places });
    if (!record) return;
    laboratory.watch(experiment, record, tick);
    onWatch();
  }

  return (
    <>
      <div className="experiment-head">
        <Progress experiment={experiment} />
        <p className="chart-files small">
          <SaveButton
            className="link"
            fileName={`${name}.csv`}
            make={(signal) => gather(tableCsv(design, records), signal)}
          >
            Download CSV
          </SaveButton>
          <SaveButton
            className="link"
            fileName={`${name}.png`}
            make={() =>
              pictureOfSeveral(
                `${titleOf(design.fortress)}: from ${counted(records.length, "run")}`,
                figures.map(({ draw }) => draw),
              )
            }
          >
            Save picture
          </SaveButton>
        </p>
      </div>
      <Options
        className="small"
        label="What to plot"
        options={quantities.map(({ label }) => [label, <bdi key={label}>{label}</bdi>])}
        chosen={quantity.label}
        onChoose={(label) => laboratory.show({ quantity: label })}
      />
      <div className="experiment-charts">
        {figures.map((figure, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: each place has one kind of chart
          <FigureCanvas key={place} figure={figure} onChoose={choose} />
        ))}
      </div>
      <p className="small muted">
        {quantity.isShare
          ? "This is the share of the runs in which it has happened."
          : "Bold lines are means, with one standard deviation shaded. Press a chart to look closer."}
        {early.length > 0 && ` ${describeEarlyEnds(early)}`}
      </p>
      <div className="experiment-details small">
        <Outcomes groups={groupsOf(subject)} design={design} quantity={quantity} shares={shares} />
        <section aria-label="Runs">
          <p className="experiment-choice">
            Watch a run
            {design.vary.map(({ name, values }, at) => (
              <span key={name}>
                {at === 0 ? " with" : " and"} <bdi>{spoken(name)}</bdi>{" "}
                <Select
                  label={`Runs with ${spoken(name)}`}
                  options={values.map((value, place) => [place, `${value}`])}
                  chosen={places[at] ?? 0}
                  onChoose={(place) => choose({ places: places.with(at, place) })}
                />
              </span>
            ))}
          </p>
          <div className="chips experiment-runs">
            {chosen.slice(0, MOST_LISTED_RUNS).map((record) => (
              <Button
                key={record.number}
                className="chip"
                title={`${quantity.label}, at the end`}
                onClick={() => choose({ places, record })}
              >
                <span className="muted">Seed {record.number % design.seeds}:</span>{" "}
                {outcomeOf(record, quantity)}
              </Button>
            ))}
          </div>
        </section>
      </div>
    </>
  );
}

function Progress({ experiment }: { experiment: Experiment }) {
  const { done, total, progress } = experiment;
  const share = `${done.toLocaleString("en")} of ${counted(total, "run")}`;
  const words = {
    running: "Running…",
    finished: `Finished ${counted(total, "run")}.`,
    stopped: `Stopped after ${share}.`,
    failed: `The browser could not go on after ${share}.`,
  };
  return (
    <div className="experiment-progress small">
      <span role="status">{words[progress]}</span>
      {progress === "running" && (
        <>
          <progress aria-label="Runs done" value={done} max={total} />
          <span>{share}</span>
          <Button className="chip" onClick={() => experiment.stop()}>
            Stop
          </Button>
        </>
      )}
    </div>
  );
}

function describeEarlyEnds(records: readonly RunRecord[]): string {
  const kept = `${counted(records.length, "run")} ended early, and the charts keep the last values.`;
  if (!records.some(isCutShort)) return kept;
  return `${kept} A * marks where some were cut short by overpopulation, in the middle of a boom.`;
}

function outcomeOf(record: RunRecord, quantity: Quantity): string {
  const value = quantity.at(record, record.lastTick);
  if (!quantity.isShare) return spellFigure(value) + (isCutShort(record) ? "*" : "");
  return value > 0 ? "yes" : "no";
}
