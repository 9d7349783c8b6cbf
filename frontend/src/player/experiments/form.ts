/** An experiment as it is typed, and as a link carries it. `designOf` checks it. */
import type { Declaration } from "../../api/types";
import type { Program } from "../../engine/program";
import type { Run } from "../../engine/run";
import { presentGlyphs } from "../../model/presence/presence";
import { LIMITS } from "../../model/vocabulary";
import { multiplesWithin, roundStep } from "../../ui/charts/plot";
import { partsOf } from "../timeline/replay";

export interface Variation {
  readonly name: string;
  readonly values: string;
}

export interface Form {
  readonly level: number;
  readonly vary: readonly Variation[];
  /** Sliders that have been moved. One that is varied is passed over. */
  readonly held: Run["starts"];
  readonly seeds: string;
  readonly ticks: string;
  readonly every: string;
  readonly measures: readonly string[];
}

/** What is on show of the results. */
export interface View {
  /** Its label, so that the choice outlasts the experiment. */
  readonly quantity: string | null;
  /** For each varied number, the place of its chosen value. */
  readonly places: readonly number[];
}

const VERSION = 1;
const USUAL_STEPS = 6;
const USUAL_MEASURES = 12;

export function usualForm(program: Program): Form {
  const { numbers = [] } = program.fortress;
  const slider = numbers.find((number) => number.slider);
  const shown = numbers.filter((number) => number.shown && !number.slider);
  return {
    level: program.levelNumber,
    vary: slider ? [usualVariation(slider)] : [],
    held: [],
    seeds: "30",
    ticks: "300",
    every: "1",
    measures: [...shown.map(({ name }) => name), ...countsIn(program)].slice(0, USUAL_MEASURES),
  };
}

/** The measure of each entity that can appear in the level. */
export function countsIn({ fortress, level }: Program): string[] {
  const present = presentGlyphs(fortress, [level]);
  return fortress.entities.flatMap(({ glyph }) => (present.has(glyph) ? `count ${glyph}` : []));
}

/** A few round values across its range, or else about its start. */
export function usualVariation({ name, start, least, most }: Declaration): Variation {
  const own = Number(start);
  const reach = Math.min(Math.max(2 * Math.abs(own), 5), LIMITS.number);
  const [from, to] = [least ?? (own < 0 ? -reach : 0), most ?? (own < 0 ? 0 : reach)];
  return { name, values: multiplesWithin(from, to, roundStep(to - from, USUAL_STEPS)).join(", ") };
}

/** The version comes last, so that a link that lacks it is known to be cut off. */
export function spellForm(form: Form, { quantity, places }: View): string {
  const { level, vary, held, seeds, ticks, every, measures } = form;
  const parts = new URLSearchParams({ seeds, ticks, every });
  for (const { name, values } of vary) parts.append("vary", `${name}.${values}`);
  for (const start of held) parts.append("hold", start.join("."));
  for (const measure of measures) parts.append("measure", measure);
  if (level > 1) parts.set("level", `${level}`);
  if (quantity) parts.set("plot", quantity);
  if (places.length > 0) parts.set("at", places.join("."));
  parts.set("experiment", `${VERSION}`);
  return String(parts);
}

/** Throws a message that is fit to show. */
export function formIn(fragment: string): Form {
  const parts = partsOf(fragment);
  const version = Number.parseInt(parts.get("experiment") ?? "", 10);
  if (version > VERSION) throw new Error("This link was made by a newer release of the site.");
  if (version !== VERSION) throw new Error("This experiment's link is cut off or damaged.");
  const named = (part: string) =>
    parts.getAll(part).map((text) => {
      const [name = "", ...values] = text.split(".");
      return { name, values: values.join(".") };
    });
  return {
    level: Number(parts.get("level") ?? 1),
    vary: named("vary"),
    held: named("hold").map(({ name, values }) => [name, Number(values)]),
    seeds: parts.get("seeds") ?? "",
    ticks: parts.get("ticks") ?? "",
    every: parts.get("every") ?? "1",
    measures: parts.getAll("measure"),
  };
}

export function viewIn(fragment: string): View {
  const parts = partsOf(fragment);
  return { quantity: parts.get("plot"), places: parts.get("at")?.split(".").map(Number) ?? [] };
}

export function heldIn({ held, vary }: Form): Run["starts"] {
  return held.filter(([name]) => vary.every((varied) => varied.name !== name));
}
