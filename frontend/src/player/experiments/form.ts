/** An experiment as it is typed, and as a link carries it. `designOf` checks it. */
import type { Declaration } from "../../api/types";
import type { Program } from "../../engine/program";
import { presentGlyphs } from "../../model/presence/presence";
import { LIMITS } from "../../model/vocabulary";
import { multiplesWithin, roundStep } from "../../ui/charts/plot";

export interface Variation {
  readonly name: string;
  readonly values: string;
}

export interface Form {
  readonly level: number;
  readonly vary: readonly Variation[];
  readonly seeds: string;
  readonly ticks: string;
  readonly every: string;
  readonly measures: readonly string[];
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
export function spellForm({ level, vary, seeds, ticks, every, measures }: Form): string {
  const parts = new URLSearchParams({ seeds, ticks, every });
  for (const { name, values } of vary) parts.append("vary", `${name}.${values}`);
  for (const measure of measures) parts.append("measure", measure);
  if (level > 1) parts.set("level", `${level}`);
  parts.set("experiment", `${VERSION}`);
  return String(parts);
}

/** Throws a message that is fit to show. */
export function formIn(fragment: string): Form {
  const parts = new URLSearchParams(fragment.replace(/^#/, ""));
  const version = Number.parseInt(parts.get("experiment") ?? "", 10);
  if (version > VERSION) throw new Error("This link was made by a newer release of the site.");
  if (version !== VERSION) throw new Error("This experiment's link is cut off or damaged.");
  const vary = parts.getAll("vary").map((text) => {
    const [name = "", ...values] = text.split(".");
    return { name, values: values.join(".") };
  });
  return {
    level: Number(parts.get("level") ?? 1),
    vary,
    seeds: parts.get("seeds") ?? "",
    ticks: parts.get("ticks") ?? "",
    every: parts.get("every") ?? "1",
    measures: parts.getAll("measure"),
  };
}
