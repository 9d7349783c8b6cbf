/** What can be plotted of an experiment's runs, and its mean and spread over them. */
import { required } from "../../model/required";
import { labelOf } from "../../model/wording";
import { type Design, rowCount } from "./design";
import type { RunRecord } from "./recording";

export interface Quantity {
  readonly label: string;
  /** Whether it is 100 where an entity has died out, and else 0. Its mean is then a percentage. */
  readonly isShare: boolean;
  /** At a tick that has a row. A run that has ended keeps its last value. */
  at(record: RunRecord, tick: number): number;
}

/** Of the values that are not NaN. With none, the others are NaN too. */
export interface Spread {
  readonly count: number;
  readonly mean: number;
  /** The sample's standard deviation, or 0 for a single value. */
  readonly deviation: number;
  /** One deviation from the mean, but within the values. */
  readonly low: number;
  readonly high: number;
}

const FIGURE = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const SMALL_FIGURE = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

export function measuredQuantities(design: Design): Quantity[] {
  const { length } = design.measures;
  return design.measures.map(({ label, text }, place, all) => ({
    // Two entities may have one name.
    label: all.filter((other) => other.label === label).length > 1 ? text : label,
    isShare: false,
    at({ values, lastTick }, tick) {
      const row = rowCount(design, Math.min(tick, lastTick)) - 1;
      return required(values[row * length + place]);
    },
  }));
}

/** One for each entity that has died out in any of the runs. */
export function extinctions({ fortress }: Design, records: readonly RunRecord[]): Quantity[] {
  const labels = fortress.entities.map(labelOf);
  return fortress.entities.flatMap(({ glyph }, entity) => {
    if (records.every(({ goneAt }) => goneAt[entity] === null)) return [];
    const isUnique = labels.filter((other) => other === labels[entity]).length === 1;
    return {
      label: `${labels[entity]}${isUnique ? "" : ` (${glyph})`} dies out`,
      isShare: true,
      at: ({ goneAt }, tick) => ((goneAt[entity] ?? Number.POSITIVE_INFINITY) <= tick ? 100 : 0),
    };
  });
}

export function spreadAt(quantity: Quantity, records: readonly RunRecord[], tick: number): Spread {
  const values = records.map((one) => quantity.at(one, tick)).filter((one) => !Number.isNaN(one));
  const count = values.length;
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const deviation = count > 0 ? Math.sqrt(squares / Math.max(1, count - 1)) : Number.NaN;
  const low = Math.max(mean - deviation, Math.min(...values));
  const high = Math.min(mean + deviation, Math.max(...values));
  return { count, mean, deviation, low, high };
}

/** Small ones keep two digits, so that nothing but nought reads as 0. */
export function spellFigure(value: number): string {
  if (Number.isNaN(value)) return "none";
  return (Math.abs(value) < 1 ? SMALL_FIGURE : FIGURE).format(value);
}
