/** An experiment's charts, and what a press on each one means. */
import type { Size } from "../../../model/map";
import { required } from "../../../model/required";
import { spoken } from "../../../model/wording";
import { drawPlot } from "../../../ui/charts/drawing";
import { drawHeatMap } from "../../../ui/charts/heatMap";
import { INK, type Line, type Plot } from "../../../ui/charts/plot";
import { combinationAt, type Design, rowCount } from "../design";
import type { Experiment } from "../experiment";
import { isCutShort, type Quantity, spellFigure, spreadAt } from "../quantities";
import type { RunRecord } from "../recording";

/** A value to choose, and perhaps a moment of one of its runs to watch. */
export interface Choice {
  readonly places: readonly number[];
  readonly record?: RunRecord;
  readonly tick?: number;
}

/** From a place on the canvas. */
export type Picker = (x: number, y: number) => Choice | undefined;

export interface Figure {
  readonly title: string;
  draw(canvas: HTMLCanvasElement, size: Size, ratio: number): Picker;
}

export interface Subject {
  readonly experiment: Pick<Experiment, "design" | "recordsAt">;
  readonly quantity: Quantity;
  readonly places: readonly number[];
}

/** The runs with one value of the first number, and the chosen value of any second. */
export interface Group {
  readonly value: number | undefined;
  readonly places: readonly number[];
  readonly records: readonly RunRecord[];
  readonly isChosen: boolean;
  readonly hue: number;
}

const MOST_CURVES = 12;
const MOST_POINTS = 200;
const MOST_SINGLE_RUNS = 30;
/** With more curves than this, only the chosen one is shaded. */
const MOST_BANDS = 3;
const HUES = { first: 300, last: 20 };

export function figuresOf(subject: Subject): Figure[] {
  const outcomes = [[], [againstValue], [heatMap]][subject.experiment.design.vary.length] ?? [];
  return [overTime, ...outcomes].map((figure) => figure(subject));
}

export function groupsOf({ experiment, places: chosen }: Subject): Group[] {
  const values = experiment.design.vary[0]?.values ?? [undefined];
  return values.map((value, place) => {
    const places = chosen.map((other, at) => (at === 0 ? place : other));
    return {
      value,
      places,
      records: experiment.recordsAt(combinationAt(experiment.design, places)),
      isChosen: place === (chosen[0] ?? 0),
      hue: HUES.first + ((HUES.last - HUES.first) * place) / Math.max(1, values.length - 1),
    };
  });
}

function overTime(subject: Subject): Figure {
  const { quantity, places } = subject;
  const { design } = subject.experiment;
  const [first, second] = design.vary;
  const all = groupsOf(subject);
  const some = new Set(evenly(all.length, MOST_CURVES));
  const groups = all.filter(({ isChosen }, place) => isChosen || some.has(place));
  const x = ticksToPlot(design);
  const curves = groups.flatMap((group) => {
    const spreads = x.map((tick) => spreadAt(quantity, group.records, tick));
    const isShaded = !quantity.isShare && (group.isChosen || groups.length <= MOST_BANDS);
    const spread = { low: spreads.map(({ low }) => low), high: spreads.map(({ high }) => high) };
    const mean: Line = {
      label: `${group.value ?? "mean"}${markOf(group.records, quantity)}`,
      colour: colourOf(group),
      dash: [],
      x,
      y: spreads.map((one) => one.mean),
      spread: isShaded ? spread : undefined,
    };
    const singles = group.isChosen && !quantity.isShare ? group.records : [];
    const runs = singles.slice(0, MOST_SINGLE_RUNS).map((record) => {
      const y = x.map((tick) => quantity.at(record, tick));
      const line = { ...mean, y, spread: undefined, colour: colourOf(group, 45), ghost: true };
      return { group, line, records: [record] };
    });
    return [...runs, { group, line: mean, records: group.records }];
  });
  const by = first ? `, by ${spoken(first.name)}` : "";
  const fixed = second ? `, with ${spoken(second.name)} ${second.values[places[1] ?? 0]}` : "";
  const title = `${nameOf(quantity)}${by}${fixed}`;
  const lines = curves.map(({ line }) => line);
  const plot = plotOf("tick", design.ticks, { title, lines, weight: 1 });
  return {
    title: `Over time: ${title}`,
    draw(canvas, size, ratio) {
      const scales = drawPlot(canvas, plot, size, ratio);
      const yOf = required(scales.yOfStrips[0]);
      return (left, top) => {
        const place = nearest([...x.keys()], (at) => scales.xOf(required(x[at])) - left) ?? 0;
        const tick = required(x[place]);
        const curve = nearest(curves, ({ line }) => yOf(required(line.y[place])) - top);
        const record = nearest(curve?.records ?? [], (one) => yOf(quantity.at(one, tick)) - top);
        return curve && { places: curve.group.places, record, tick };
      };
    },
  };
}

function againstValue(subject: Subject): Figure {
  const { quantity } = subject;
  const { vary, ticks } = subject.experiment.design;
  const { name, values: x } = required(vary[0]);
  const groups = groupsOf(subject);
  const spreads = groups.map(({ records }) => spreadAt(quantity, records, ticks));
  const spread = { low: spreads.map(({ low }) => low), high: spreads.map(({ high }) => high) };
  const y = spreads.map(({ mean }) => mean);
  const line = { label: "", colour: INK, dash: [], x, y, ...(!quantity.isShare && { spread }) };
  const dots = groups.flatMap((group, place) =>
    group.records.map((record) => ({
      x: required(x[place]),
      y: quantity.isShare ? required(y[place]) : quantity.at(record, ticks),
      colour: colourOf(group, 70),
      choice: quantity.isShare ? { places: group.places } : { places: group.places, record },
    })),
  );
  const title = `${nameOf(quantity)} at the end, against ${spoken(name)}`;
  const [least, most] = [required(x[0]), required(x.at(-1))];
  const margin = (most - least) / 30 || 1;
  const marks = groups.flatMap(({ records }, place) =>
    markOf(records, quantity) ? { x: required(x[place]), label: "*" } : [],
  );
  const plot = {
    ...plotOf("", most + margin, { title, lines: [line], dots, weight: 1 }),
    notes: marks,
  };
  return {
    title,
    draw(canvas, size, ratio) {
      const { xOf, yOfStrips } = drawPlot(canvas, { ...plot, from: least - margin }, size, ratio);
      const yOf = required(yOfStrips[0]);
      return (left, top) =>
        nearest(dots, (dot) => Math.hypot(xOf(dot.x) - left, yOf(dot.y) - top))?.choice;
    },
  };
}

function heatMap({ experiment, quantity, places }: Subject): Figure {
  const { design } = experiment;
  const [across, up] = [required(design.vary[0]), required(design.vary[1])];
  const title = `${nameOf(quantity)} at the end`;
  const map = {
    title,
    across: { title: spoken(across.name), values: across.values },
    up: { title: spoken(up.name), values: up.values },
    chosen: places,
    spell: spellFigure,
    markAt: (...cell: number[]) =>
      markOf(experiment.recordsAt(combinationAt(design, cell)), quantity),
    cells: across.values.map((_, column) =>
      up.values.map((_, row) => {
        const records = experiment.recordsAt(combinationAt(design, [column, row]));
        return spreadAt(quantity, records, design.ticks).mean;
      }),
    ),
  };
  return {
    title: `${title}, against ${map.across.title} and ${map.up.title}`,
    draw(canvas, size, ratio) {
      const cellAt = drawHeatMap(canvas, map, size, ratio);
      return (left, top) => ({ places: cellAt(left, top) });
    },
  };
}

function plotOf(title: string, span: number, strip: Plot["strips"][number]): Plot {
  return { title, span, strips: [strip], marks: [], present: null };
}

function markOf(records: readonly RunRecord[], { isShare }: Quantity): string {
  return !isShare && records.some(isCutShort) ? "*" : "";
}

function nameOf({ label, isShare }: Quantity): string {
  return isShare ? `${label} (% of runs)` : label;
}

function colourOf({ hue }: Group, opacity = 100): string {
  return `oklch(76% 0.16 ${hue} / ${opacity}%)`;
}

function ticksToPlot(design: Design): number[] {
  const rows = evenly(rowCount(design, design.ticks), MOST_POINTS);
  return rows.map((row) => Math.min(row * design.every, design.ticks));
}

/** Places among so many, from the first to the last. */
function evenly(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, n) => Math.round((n * (count - 1)) / Math.max(1, length - 1)));
}

/** One whose gap is NaN is passed over. */
function nearest<Item>(items: readonly Item[], gapOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const gap = Math.abs(gapOf(item));
    if (gap < least) [best, least] = [item, gap];
  }
  return best;
}
