/** An experiment that has been checked against its fortress. */
import type { Fortress } from "../../api/types";
import { newRun, type Run } from "../../engine/run";
import { levelsOf } from "../../model/map";
import { required } from "../../model/required";
import { spellRange } from "../../model/values/faults";
import { plain } from "../../model/values/scanner";
import { LIMITS } from "../../model/vocabulary";
import { counted, spoken } from "../../model/wording";
import { type Form, heldIn, type Variation } from "./form";
import { type Measure, readMeasure } from "./measures";

export interface Varied {
  readonly name: string;
  /** In rising order. */
  readonly values: readonly number[];
}

/** Combinations are numbered through the last number's values, and runs through the seeds. */
export interface Design {
  readonly fortress: Fortress;
  readonly level: number;
  readonly vary: readonly Varied[];
  readonly held: Run["starts"];
  /** They are from 0. */
  readonly seeds: number;
  readonly ticks: number;
  readonly every: number;
  readonly measures: readonly Measure[];
}

export const MOST_VARIED = 2;
const MOST_RUNS = 10_000;
const MOST_TICKS = 100_000;
const MOST_MEASURES = 100;
const MOST_VALUES = 10_000_000;
const WHOLE = "([-+]?\\d+)";
const RANGE = new RegExp(`^${WHOLE}\\s*(?::|to)\\s*${WHOLE}(?:\\s*(?::|by|step)\\s*(\\d+))?$`, "i");

/** Throws a message that names the fault. */
export function designOf(form: Form, fortress: Fortress): Design {
  if (!levelsOf(fortress)[form.level - 1]) throw new Error(`There is no level ${form.level}.`);
  const names = form.vary.map(({ name }) => name);
  if (names.length > MOST_VARIED || new Set(names).size < names.length) {
    throw new Error("Vary one number, or two different ones.");
  }
  if (form.measures.length < 1 || form.measures.length > MOST_MEASURES) {
    throw new Error(`Choose from 1 to ${MOST_MEASURES} things to measure.`);
  }
  const measures = form.measures.map((text) => readMeasure(text, fortress));
  const design = {
    fortress,
    level: form.level,
    vary: form.vary.map((variation) => variedOf(variation, fortress)),
    held: heldIn(form).map(([name, value]) => {
      variedOf({ name, values: `${value}` }, fortress);
      return [name, value] as const;
    }),
    seeds: wholeIn(form.seeds, "Seeds", MOST_RUNS),
    ticks: wholeIn(form.ticks, "Last tick", MOST_TICKS),
    every: wholeIn(form.every, "Ticks between records", MOST_TICKS),
    measures: [...new Map(measures.map((one) => [one.text, one])).values()],
  };
  checkSize(design);
  return design;
}

export function combinationCount({ vary }: Design): number {
  return vary.reduce((count, { values }) => count * values.length, 1);
}

export function runCount(design: Design): number {
  return combinationCount(design) * design.seeds;
}

/** Of a run that lasts until this tick. */
export function rowCount({ every }: Design, lastTick: number): number {
  return Math.ceil(lastTick / every) + 1;
}

/** From the place of each varied number's value. */
export function combinationAt({ vary }: Design, places: readonly number[]): number {
  return vary.reduce((sum, { values }, at) => sum * values.length + required(places[at]), 0);
}

export function runOf({ vary, held, seeds, level }: Design, number: number): Run {
  let rest = Math.floor(number / seeds);
  const starts = vary.toReversed().map(({ name, values }) => {
    const value = required(values[rest % values.length]);
    rest = Math.floor(rest / values.length);
    return [name, value] as const;
  });
  return { ...newRun(`${number % seeds}`, level), starts: [...starts.reverse(), ...held] };
}

function variedOf({ name, values: text }: Variation, { numbers }: Fortress): Varied {
  const number = numbers?.find((one) => one.name === name);
  if (!number) throw new Error(`This fortress has no world number “${name}”.`);
  const [least, most] = [number.least ?? -LIMITS.number, number.most ?? LIMITS.number];
  const values = valuesIn(text, spoken(name));
  const stray = values.find((value) => value < least || value > most);
  if (stray !== undefined) {
    throw new Error(`“${spoken(name)}” takes values ${spellRange(least, most)}, and not ${stray}.`);
  }
  return { name, values: [...new Set(values)].sort((a, b) => a - b) };
}

function valuesIn(typed: string, name: string): number[] {
  const text = plain(typed).trim();
  const [, from, to, by = "1"] = RANGE.exec(text) ?? [];
  if (from && Number(by) > 0) {
    const [first, last] = [Number(from), Number(to)];
    const length = Math.floor(Math.abs(last - first) / Number(by)) + 1;
    if (!(length <= MOST_RUNS)) {
      throw new Error(`“${name}” has too many values: the limit is ${counted(MOST_RUNS, "run")}.`);
    }
    return Array.from({ length }, (_, n) => first + n * Number(by) * Math.sign(last - first));
  }
  const words = text.split(/[\s,;]+/).filter(Boolean);
  if (words.length > 0 && words.every((word) => /^[-+]?\d+$/.test(word))) return words.map(Number);
  throw new Error(`Give “${name}” whole numbers, as in “10, 20, 30” or “10 to 50 by 5”.`);
}

function wholeIn(typed: string, field: string, most: number): number {
  const digits = plain(typed)
    .trim()
    .replace(/,(?=\d{3}\b)/g, "");
  const value = /^\d+$/.test(digits) ? Number(digits) : 0;
  if (value >= 1 && value <= most) return value;
  throw new Error(`“${field}” takes a whole number ${spellRange(1, most)}.`);
}

function checkSize(design: Design): void {
  const runs = runCount(design);
  if (runs > MOST_RUNS) {
    const limit = `the limit is ${MOST_RUNS.toLocaleString("en")}`;
    throw new Error(`That is ${counted(runs, "run")}, and ${limit}. Use fewer values or seeds.`);
  }
  const values = runs * rowCount(design, design.ticks) * design.measures.length;
  if (values > MOST_VALUES) {
    throw new Error(
      `That would record ${counted(values, "value")}, and the limit is ` +
        `${MOST_VALUES.toLocaleString("en")}. Measure less, or put more ticks between records.`,
    );
  }
}
