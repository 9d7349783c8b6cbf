/** What a value's field offers to do, besides completing a word. */
import type { Fortress } from "../../api/types";
import type { Fault } from "../../model/values/faults";
import { type Literal, literalsIn } from "../../model/values/literals";
import type { Naming } from "../../model/values/naming";
import type { Amount } from "../../model/values/reader";
import { declarationError } from "../edits/numbers";
import type { Option } from "./OptionList";

const MOST_SLIDERS = 3;
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

/** As its entity's own, and as the world's: whichever would mend the fault. */
export function declaringOffers(
  { missing }: Fault,
  naming: Naming,
  declare: (name: string, owner?: string) => void,
): Option[] {
  if (!missing) return [];
  const { name, of } = missing;
  const owners = of ? [of] : new Set([naming.owner?.glyph, undefined]);
  return [...owners]
    .filter((owner) => !declarationError(naming.fortress, name, owner))
    .map((owner) => ({
      label: `Give ${owner ? `each ${naming.label(owner)} its own` : "the world a number"} “${name}”`,
      isCommand: true,
      take: () => declare(name, owner),
    }));
}

export function sliderOffers(value: Amount, open: (literal: Literal) => void): Option[] {
  const literals = literalsIn(value);
  return literals.map((literal) => ({
    label: `Make ${typeof value === "number" ? "this" : whichOf(literals, literal)} a slider`,
    meaning: Number.isInteger(literal.number) ? "" : "A slider has whole numbers only.",
    isCommand: true,
    take: () => open(literal),
  }));
}

/** The sliders that there are already, the newest first. */
export function sliderUses({ numbers = [] }: Fortress, use: (name: string) => void): Option[] {
  return numbers
    .filter(({ slider }) => slider)
    .slice(-MOST_SLIDERS)
    .reverse()
    .map(({ name }) => ({
      label: `Use the slider “${name}”`,
      isCommand: true,
      take: () => use(name),
    }));
}

/** "2", or "the 1st 2" if there are several. */
function whichOf(literals: readonly Literal[], literal: Literal): string {
  const alike = literals.filter(({ number }) => number === literal.number);
  if (alike.length === 1) return `${literal.number}`;
  const count = alike.indexOf(literal) + 1;
  return `the ${count}${ENDINGS[ORDINALS.select(count)] ?? "th"} ${literal.number}`;
}
