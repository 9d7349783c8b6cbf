/** What an experiment records of a run, as Python's `read_measure` has it. Names may stand for glyphs. */
import type { Fortress } from "../../api/types";
import type { LinkedValue } from "../../engine/linking/linked";
import type { Program } from "../../engine/program";
import type { Instance, RunState } from "../../engine/runState";
import { evaluate, read } from "../../engine/values";
import { isExpression, NAME, spell } from "../../model/phrases";
import { required } from "../../model/required";
import { judge } from "../../model/values/faults";
import { Naming } from "../../model/values/naming";
import type { Amount } from "../../model/values/reader";
import { plain } from "../../model/values/scanner";
import { labelOf, spoken } from "../../model/wording";

export const SUMMARIES = ["mean", "min", "max", "total"] as const;

export interface Measure {
  /** As Python reads it. */
  readonly text: string;
  /** For people. */
  readonly label: string;
  readonly value: Amount;
  readonly summary: (typeof SUMMARIES)[number] | null;
}

/** A number may itself be called "total". */
const SUMMARY = new RegExp(`^\\s*(${SUMMARIES.join("|")})\\s+(?=${NAME}\\s+of\\b)`, "iu");
const FORMS =
  "Write a value such as “count Fox”, or mean, min, max or total, as in “mean age of Fox”.";

/** Throws a message that is fit to show. */
export function readMeasure(typed: string, fortress: Fortress): Measure {
  const [start = "", word = ""] = SUMMARY.exec(plain(typed)) ?? [];
  const summary = SUMMARIES.find((one) => one === word.toLowerCase()) ?? null;
  // Classic rules have no values, but their runs can be measured.
  const naming = new Naming({ ...fortress, rules: "online" }, undefined, "instance");
  const refusal = (why: string) => new Error(`“${typed}” cannot be measured. ${why}`);
  const { value, fault } = judge(typed.slice(start.length), naming);
  if (fault) {
    const name = fault.missing?.of ? undefined : fault.missing?.name;
    const holder = fortress.entities.find(({ numbers }) => numbers?.some((n) => n.name === name));
    if (holder) throw refusal(`Write “mean ${name} of ${labelOf(holder)}”.`);
    const meant = name && naming.entityStarting(name);
    if (meant) throw refusal(`For how many there are, write “count ${naming.label(meant.glyph)}”.`);
    throw refusal(fault.missing?.of ? fault.message : `${fault.message} ${FORMS}`);
  }
  const suits = summary
    ? isExpression(value) && value.kind.endsWith("_of")
    : !judge(typed, new Naming(naming.fortress)).fault;
  if (!suits) throw refusal(FORMS);
  const before = summary ? `${summary} ` : "";
  const text = before + (isExpression(value) ? spell(value) : value);
  return { text, label: before + labelFor(value, naming), value, summary };
}

/** NaN where there is no instance to take a mean, min or max of. */
export function gaugeFor(program: Program, measure: Measure): (state: RunState) => number {
  const { summary } = measure;
  const linked = program.value(measure.value);
  if (!summary) return (state) => evaluate(state, null, linked);
  return (state) => {
    const instances = state.all(required(linked.target));
    let total = 0;
    let min = Number.POSITIVE_INFINITY;
    let max = Number.NEGATIVE_INFINITY;
    for (const one of instances) {
      const value = valueOfOne(state, one, linked);
      total += value;
      min = Math.min(min, value);
      max = Math.max(max, value);
    }
    if (summary === "total") return total;
    return instances.length ? { mean: total / instances.length, min, max }[summary] : Number.NaN;
  };
}

function valueOfOne(state: RunState, one: Instance, { kind, number }: LinkedValue): number {
  if (number) return read(state, one, number);
  if (kind === "age_of") return one.age;
  return kind === "x_of" ? one.x : one.y;
}

function labelFor(value: Amount, naming: Naming): string {
  if (isExpression(value) && value.kind === "number") return spoken(required(value.number));
  const counted = isExpression(value) && value.kind === "count" ? value.target : null;
  const entity = naming.fortress.entities.find(({ glyph }) => glyph === counted);
  return entity?.name || naming.write(value);
}
