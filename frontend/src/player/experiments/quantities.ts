/** What can be plotted of an experiment's runs, and its mean and spread over them. */
import { required } from "../../model/required";
import { labelOf } from "../../model/wording";
import { type Design, rowCount } from "./design";
import type { RunRecord } from "./recording";

export interface Quantity {
  readonly label: string;
  /** Whether it is 100 once something has happened, and else 0. Its mean is then a percentage. */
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

const ENDINGS = { won: "Won", lost: "Lost", overpopulation: "Overpopulated" };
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

/** The entities whose counts are measured, each by its place in the cast. */
export function countedEntities({ fortress, measures }: Design): number[] {
  const isCounted = (glyph: string) => measures.some(({ text }) => text === `count ${glyph}`);
  return fortress.entities.flatMap(({ glyph }, entity) => (isCounted(glyph) ? entity : []));
}

/** One for each counted entity that has died out in any of the runs. */
export function extinctions(design: Design, records: readonly RunRecord[]): Quantity[] {
  const { entities } = design.fortress;
  return countedEntities(design).flatMap((place) => {
    if (records.every(({ goneAt }) => goneAt[place] === null)) return [];
    const entity = required(entities[place]);
    const isUnique = entities.filter((other) => labelOf(other) === labelOf(entity)).length === 1;
    return {
      label: `No ${labelOf(entity)}${isUnique ? "" : ` (${entity.glyph})`} left`,
      isShare: true,
      at: ({ goneAt }, tick) => ((goneAt[place] ?? Number.POSITIVE_INFINITY) <= tick ? 100 : 0),
    };
  });
}

/** One for each way in which a run has been won, lost or cut short. */
export function endings(records: readonly RunRecord[]): Quantity[] {
  return Object.entries(ENDINGS).flatMap(([ending, label]) => {
    if (records.every(({ status }) => status !== ending)) return [];
    return {
      label,
      isShare: true,
      at: ({ status, lastTick }, tick) => (status === ending && lastTick <= tick ? 100 : 0),
    };
  });
}

export const DURATION: Quantity = {
  label: "Ticks lasted",
  isShare: false,
  at: ({ lastTick }, tick) => Math.min(lastTick, tick),
};

/** Its last values are no outcome, so any mean that it is part of is marked. */
export function isCutShort({ status }: RunRecord): boolean {
  return status === "overpopulation";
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
