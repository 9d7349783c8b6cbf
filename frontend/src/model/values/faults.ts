/** Why a value that could be read cannot be used, in words for its maker. */
import { expressionsIn, isExpression, operandsOf } from "../phrases";
import { isInScope, isValidFraction, isValidValue } from "../phraseValidation";
import { LIMITS, type Slot } from "../vocabulary";
import type { Naming } from "./naming";
import { type Amount, readValue } from "./reader";

export interface Fault {
  readonly message: string;
  /** The number that is missing. `of` is the glyph of the entity that must have it, if any must. */
  readonly missing?: { readonly name: string; readonly of?: string };
}

export type Verdict = { value: Amount; fault?: never } | { value?: never; fault: Fault };

export function judge(text: string, naming: Naming, slot?: Slot): Verdict {
  const reading = readValue(text, naming, slot);
  if (reading.error !== undefined) return { fault: { message: reading.error } };
  const fault = faultIn(reading.value, naming, slot);
  return fault ? { fault } : { value: reading.value };
}

export function spellRange(least: number, most: number): string {
  return `from ${least.toLocaleString("en")} to ${most.toLocaleString("en")}`;
}

function faultIn(value: Amount, naming: Naming, slot?: Slot): Fault | undefined {
  const isClassic = naming.fortress.rules === "classic";
  if (isClassic && !Number.isInteger(value)) {
    return { message: "Classic rules take only a whole number here." };
  }
  if (!isExpression(value)) return literalFault(value, slot);
  if (slot?.type === "number") return { message: "This takes only a whole number." };
  for (const inner of expressionsIn(value)) {
    const { number: name, target } = inner;
    if (!isInScope(inner, naming.scope)) {
      return { message: `“${naming.write(inner)}” has a meaning only in an entity's rules.` };
    }
    const known = target ? naming.scope.cast.get(target) : naming.scope.numbers;
    if (!known) return { message: `No entity is called “${target}”.` };
    if (name && !known.includes(name)) return missingNumber(name, target ?? undefined, naming);
    const literals = operandsOf(inner).filter((operand) => typeof operand === "number");
    const [tooLarge] = literals.flatMap((literal) => literalFault(literal) ?? []);
    if (tooLarge) return tooLarge;
  }
  if (isValidValue(value, naming.scope)) return undefined;
  const limits = `${LIMITS.operands} parts and ${LIMITS.brackets} brackets deep`;
  return { message: `The limit is ${limits}. Keep a part of it in a number.` };
}

function literalFault(literal: number, slot?: Slot): Fault | undefined {
  const { least = -LIMITS.number, most = LIMITS.number } = slot ?? {};
  if (literal < least || literal > most) {
    return { message: `Use a number ${spellRange(least, most)}.` };
  }
  if (Number.isInteger(literal) || (slot && isValidFraction(slot, literal))) return undefined;
  return { message: `Use at most ${slot?.decimals} decimals.` };
}

function missingNumber(name: string, of: string | undefined, naming: Naming): Fault {
  const missing = { name, of };
  if (of) return { message: `${naming.label(of)} has no number “${name}”.`, missing };
  const holder = [...naming.scope.cast].find(([, names]) => names.includes(name));
  if (!holder) return { message: `There is no number “${name}” yet.`, missing };
  const label = naming.label(holder[0]);
  const advice = naming.owner
    ? `For the nearest one's, write “${name} of ${label}”.`
    : "Only the world's numbers can stand here.";
  return { message: `“${name}” is each ${label}'s own. ${advice}`, missing };
}
