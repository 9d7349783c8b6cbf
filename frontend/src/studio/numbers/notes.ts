/** In words, what a number is, and what changing it would do. */
import type { Declaration, Entity, Fortress } from "../../api/types";
import { folded } from "../../model/phraseValidation";
import { spellRange } from "../../model/values/faults";
import { Naming } from "../../model/values/naming";
import { labelOf } from "../../model/wording";
import type { Fate, Removal } from "../edits/numbers/removal";
import { renamedIn } from "../edits/numbers/renaming";
import { kinOf } from "../edits/numbers/uses";

const LIST = new Intl.ListFormat("en");

/** "from 0 to 9, shown", or nothing. */
export function traitsOf({ least, most, shown, slider }: Declaration): string {
  const range = least !== null && most !== null && spellRange(least, most);
  return [range, shown && "shown", slider && "slider"].filter(Boolean).join(", ");
}

export function noteOnAdding(fortress: Fortress, typed: string, owner?: Entity): string {
  if (!owner) return "The world has one of it, which any rule or goal can use.";
  const kin = kinOf(fortress, new Naming(fortress).number(typed), [owner.glyph]);
  const sharing = kin.length > 1 ? ` It is handed on between ${namesOf(kin)}.` : "";
  return `Each ${labelOf(owner)} has its own.${sharing}`;
}

export function noteOnRenaming(
  fortress: Fortress,
  name: string,
  to: string,
  owner?: Entity,
): string {
  const everywhere = "A new name reaches every use of it.";
  if (!owner) return everywhere;
  const kin = kinOf(fortress, name, [owner.glyph]);
  if (to !== name && folded(to) === folded(name)) {
    return `It is spelt so in ${namesOf(renamedIn(fortress, name, to, owner.glyph))}.`;
  }
  const strangers = renamedIn(fortress, name, name, owner.glyph).filter(
    (entity) => !kin.includes(entity),
  );
  const reach =
    kin.length > 1
      ? `It is handed on between ${namesOf(kin)}, so a new name reaches each of them.`
      : everywhere;
  return strangers.length > 0
    ? `${reach} The ${name} of ${namesOf(strangers)} keeps its name.`
    : reach;
}

export function leadFor({ constant }: Removal): string {
  if (constant === undefined) return "These depend on it:";
  return `No rule changes it, so ${constant} takes its place:`;
}

export function spellFate({ where, before, after }: Fate): string {
  return `${where}: “${before}” ${after === null ? "goes" : `becomes “${after}”`}.`;
}

function namesOf(entities: readonly Entity[]): string {
  return LIST.format(entities.map(labelOf));
}
