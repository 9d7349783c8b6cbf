/** A number's `owner` is the glyph of the entity that has it. A world number has none. */
import { produce } from "immer";
import type { Declaration, Entity, Fortress } from "../../api/types";
import { tidy } from "../../model/characters";
import { folded, isKeyword, isValidName } from "../../model/phraseValidation";
import { required } from "../../model/required";
import { Naming, numbersOf } from "../../model/values/naming";
import { LIMITS } from "../../model/vocabulary";
import { labelOf } from "../../model/wording";

export const PLAIN_NUMBER = { start: 0, least: null, most: null, shown: false, slider: false };

/** If other entities have one of this name already, it is spelt as theirs is. */
export function declareNumber(
  fortress: Fortress,
  name: string,
  owner?: string,
  settings: Partial<Omit<Declaration, "name">> = {},
): Fortress {
  const number: Declaration = {
    name: new Naming(fortress).number(name),
    ...PLAIN_NUMBER,
    ...settings,
  };
  if (!owner) number.start = heldToRange(number);
  return produce(fortress, (draft) => {
    const holder = holderOf(draft, owner);
    holder.numbers = [...(holder.numbers ?? []), number];
  });
}

/** A world number's start is held to its range. */
export function changeNumber(
  fortress: Fortress,
  name: string,
  owner: string | undefined,
  change: Partial<Omit<Declaration, "name">>,
): Fortress {
  return produce(fortress, (draft) => {
    const number = required(holderOf(draft, owner).numbers?.find((one) => one.name === name));
    Object.assign(number, change);
    if (!owner) number.start = heldToRange(number);
  });
}

export function heldToRange({ start, least, most }: Declaration): Declaration["start"] {
  if (typeof start !== "number") return start;
  return Math.min(Math.max(start, least ?? start), most ?? Infinity);
}

/** Why `declareNumber` would be refused, if it would. */
export function declarationError(fortress: Fortress, name: string, owner?: string): string | null {
  if (fortress.rules === "classic") return "Classic rules have no numbers.";
  const limit = owner ? LIMITS.own_numbers : LIMITS.world_numbers;
  if (numbersOf(holderOf(fortress, owner)).length >= limit) {
    return `${owner ? "An entity" : "The world"} can have at most ${limit} numbers.`;
  }
  const rivals = owner ? [holderOf(fortress, owner)] : fortress.entities;
  return nameError(name, [fortress, ...rivals]);
}

/** A name has no spaces. */
export function nameFrom(typed: string): string {
  return tidy(typed).replace(/\s+/g, "_");
}

/** `wanted` if the world and every entity lack it, or else the like with a count: "speed_2". */
export function spareName(fortress: Fortress, wanted: string): string {
  const words = wanted.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const joined = [...words.join("_")].slice(0, LIMITS.number_name - "_999".length).join("");
  const stem = isValidName(`${joined}_2`) ? joined : "amount";
  for (let count = 1; ; count++) {
    const name = count === 1 ? stem : `${stem}_${count}`;
    if (!nameError(name, [fortress, ...fortress.entities])) return name;
  }
}

function holderOf(fortress: Fortress, owner?: string): Fortress | Entity {
  return owner ? required(fortress.entities.find(({ glyph }) => glyph === owner)) : fortress;
}

/** `rivals` may not have a number of that name. */
export function nameError(name: string, rivals: readonly (Fortress | Entity)[]): string | null {
  if (isKeyword(name)) return `“${name}” is a word of the rules. Try “my_${name}”.`;
  if ([...name].length > LIMITS.number_name) {
    return `A name has at most ${LIMITS.number_name} characters.`;
  }
  if (!isValidName(name)) return "A name is a letter, and then letters, digits or “_”.";
  const rival = rivals.find((one) => numbersOf(one).map(folded).includes(folded(name)));
  if (!rival) return null;
  return `${"glyph" in rival ? labelOf(rival) : "The world"} already has a number “${name}”.`;
}
