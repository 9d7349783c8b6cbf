/** What a literal's slider is at first. */
import type { Declaration, Entity, Fortress } from "../../api/types";
import { CONDITIONS, LIMITS, type Slot } from "../../model/vocabulary";
import { labelOf } from "../../model/wording";
import { spareName } from "../edits/numbers";

const SHORTEST_REACH = 10;
/** A slot with a range up to this, such as a percentage, lends the whole of it. */
const LONGEST_LENT = 100;

export function sliderFor(
  fortress: Fortress,
  literal: number,
  owner?: Entity,
  slot?: Slot,
): Declaration {
  const start = Math.round(literal);
  const [keyword = "amount"] =
    Object.entries(CONDITIONS).find(([, { slots }]) => slot?.most && slots?.includes(slot)) ?? [];
  const name = spareName(fortress, owner ? `${labelOf(owner)} ${keyword}` : keyword);
  return { name, start, ...rangeAround(start, slot), shown: false, slider: true };
}

/** From zero to twice as far, as far as the slot allows. */
export function rangeAround(start: number, slot?: Slot): { least: number; most: number } {
  const { least = 0, most = LIMITS.number } = slot ?? {};
  const reach = Math.min(Math.max(SHORTEST_REACH, 2 * Math.abs(start)), LIMITS.number);
  if (start < 0) return { least: -reach, most: 0 };
  const top = most <= LONGEST_LENT ? most : Math.min(most, reach);
  return { least: Math.min(least, start), most: Math.max(top, start) };
}
