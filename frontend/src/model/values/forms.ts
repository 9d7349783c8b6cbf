/** How each row of the vocabulary's values is written. */
import { type Slot, VALUES, type ValueName } from "../vocabulary";

/** A word or a sign, or else an argument. */
export type Token = string | Slot;

export interface Form {
  readonly kind: ValueName;
  readonly tokens: readonly Token[];
}

export interface Operator {
  readonly kind: ValueName;
  readonly spellings: readonly string[];
  readonly precedence: number;
}

const KINDS = Object.keys(VALUES) as ValueName[];

/** Of the single values. */
export const FORMS: readonly Form[] = KINDS.filter((kind) => !VALUES[kind].precedence).map(formOf);

export const OPERATORS: readonly Operator[] = KINDS.flatMap((kind) => {
  const { precedence, aliases = [] } = VALUES[kind];
  return precedence ? { kind, precedence, spellings: [kind, ...aliases] } : [];
});

function formOf(kind: ValueName): Form {
  const { spelling, slots = [] } = VALUES[kind];
  if (!spelling) {
    return { kind, tokens: [kind, ...slots.flatMap((slot) => [slot.keyword ?? [], slot].flat())] };
  }
  const parts = spelling.match(/\{\w+\}|[^\s{]+/g) ?? [];
  const tokens = parts.map((part) => slots.find(({ field }) => part === `{${field}}`) ?? part);
  return { kind, tokens };
}
