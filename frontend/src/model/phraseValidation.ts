/** Whether an action, a condition, a part of a goal or a value can run. */
import { FLOOR, WALL } from "./map";
import {
  argumentsOf,
  isExpression,
  keywordOf,
  NAME,
  needsBrackets,
  type Phrase,
  PLACEHOLDER,
  SAYABLE,
  splitPlace,
  tableOf,
  type Value,
  valueIn,
  wordOf,
} from "./phrases";
import {
  ACTIONS,
  boundsOf,
  CHOICES,
  CONDITIONS,
  expressionOf,
  FIELDS,
  GOALS,
  JOINING_WORDS,
  LIMITS,
  PLACES,
  type Slot,
  VALUES,
} from "./vocabulary";

/** What a phrase may name. */
export interface Scope {
  /** For each glyph, its entity's own numbers. */
  readonly cast: ReadonlyMap<string, readonly string[]>;
  readonly numbers: readonly string[];
  readonly kind: (typeof SCOPES)[number];
}

/** Each may use the values of those before it. */
const SCOPES = ["world", "start", "instance"] as const;
const WHOLE_NAME = new RegExp(`^${NAME}$`, "u");
const WRITTEN_VALUES = Object.entries(VALUES).filter(([, row]) => !row.spelling || row.precedence);
const KEYWORDS = new Set(
  [
    ...Object.keys({ ...ACTIONS, ...CONDITIONS, ...GOALS, ...PLACES }),
    ...WRITTEN_VALUES.map(([name]) => name),
    ...JOINING_WORDS,
  ].map(folded),
);

/** Names take any case. */
export function folded(name: string): string {
  return name.toUpperCase().toLowerCase();
}

export function isKeyword(word: string): boolean {
  return KEYWORDS.has(folded(word));
}

export function isInScope(expression: { kind: string }, { kind }: Scope): boolean {
  return SCOPES.indexOf(expressionOf(expression).scope ?? "instance") <= SCOPES.indexOf(kind);
}

export function isValidName(name: string): boolean {
  const fits = [...name].length <= LIMITS.number_name;
  return fits && WHOLE_NAME.test(name) && !isKeyword(name);
}

export function isValidPhrase(phrase: Phrase, scope: Scope): boolean {
  if (!Object.hasOwn(tableOf(phrase), keywordOf(phrase))) return false;
  return FIELDS.every((field) => {
    const slot = wordOf(phrase).slots?.find((one) => one.field === field);
    const value = valueIn(phrase, field);
    if (value === null) return !slot || slot.optional;
    return slot && fits(phrase, slot, value, scope);
  });
}

/** Of a whole value: one that is not an operand of another. */
export function isValidValue(value: Value, scope: Scope): boolean {
  if (!isValidOperand(value, scope)) return false;
  return operandsIn(value) <= LIMITS.operands && depthOf(value) <= LIMITS.brackets;
}

export function isBetween(n: number, [least = Infinity, greatest = 0]: readonly number[]): boolean {
  return least <= n && n <= greatest;
}

function fits(phrase: Phrase, slot: Slot, value: Value, scope: Scope): boolean {
  switch (slot.type) {
    case "glyph":
      return scope.cast.has(`${value}`) || (!!slot.cells && (value === WALL || value === FLOOR));
    case "number":
      return isBetween(Number(value), boundsOf(slot));
    case "value":
      if (isValidFraction(slot, value)) return true;
      return isExpression(phrase) ? isValidOperand(value, scope) : isValidValue(value, scope);
    case "name": {
      const owner = valueIn(phrase, "target");
      const known = owner === null ? scope.numbers : scope.cast.get(`${owner}`);
      return known?.includes(`${value}`) ?? false;
    }
    case "place": {
      const [keyword, glyph] = splitPlace(`${value}`);
      return isChoice(slot, keyword) && (keyword !== "to" || scope.cast.has(glyph));
    }
    case "choice":
      return isChoice(slot, `${value}`);
    case "text":
      return isValidSpeech(`${value}`, scope);
  }
}

function isChoice({ choices = "" }: Slot, word: string): boolean {
  return CHOICES[choices]?.includes(word) ?? false;
}

export function isValidFraction(slot: Slot, value: Value): boolean {
  if (!slot.decimals || typeof value !== "number") return false;
  return isBetween(value, boundsOf(slot)) && Number(value.toFixed(slot.decimals)) === value;
}

function isValidOperand(value: Value, scope: Scope): boolean {
  if (!isExpression(value)) return Number.isInteger(value) && Math.abs(+value) <= LIMITS.number;
  return isValidPhrase(value, scope) && isInScope(value, scope);
}

function isValidSpeech(text: string, { numbers }: Scope): boolean {
  const names = Array.from(text.matchAll(PLACEHOLDER), ([, name = ""]) => name);
  const known = names.every((name) => SAYABLE.includes(name) || numbers.includes(name));
  return known && [...text].length <= LIMITS.said;
}

/** `count c within 2` is a count and a literal, and `-x` is just x. */
function operandsIn(value: Value): number {
  if (!isExpression(value)) return 1;
  const inner = argumentsOf(value).filter(({ slot }) => slot.type === "value");
  const own = inner.length === 0 || value.target ? 1 : 0;
  return inner.reduce((count, argument) => count + operandsIn(argument.value), own);
}

/** In brackets, other than those that are written only for clarity. */
function depthOf(value: Value): number {
  if (!isExpression(value)) return 0;
  const depths = argumentsOf(value).map((argument) => {
    const compound = isExpression(argument.value) && !expressionOf(argument.value).open_ended;
    return depthOf(argument.value) + Number(compound && needsBrackets(value, argument));
  });
  return Math.max(0, ...depths);
}
