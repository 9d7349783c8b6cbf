import table from "../../../backend/fortress/model/vocabulary.json";

export type ActionName = keyof typeof table.actions;
export type ConditionName = keyof typeof table.conditions;
export type GoalName = keyof typeof table.goals;
export type ValueName = keyof typeof table.values;
export type PlaceName = keyof typeof table.places;
export type EventKind = keyof typeof table.events;

/** The fields of a phrase that can hold an argument. */
export const FIELDS = [
  "target",
  "on",
  "n",
  "place",
  "number",
  "value",
  "text",
  "left",
  "right",
] as const;
export type Field = (typeof FIELDS)[number];
export type Effect =
  | "moves"
  | "pushes"
  | "removes"
  | "creates"
  | "final"
  | "listens"
  | "becomes"
  | "turns"
  | "assigns"
  | "signals"
  | "wins"
  | "loses";

/** An argument of a keyword. vocabulary.py explains each field of a row. */
export interface Slot {
  field: Field;
  type: "glyph" | "number" | "value" | "name" | "place" | "choice" | "text";
  keyword?: string;
  optional?: boolean;
  choices?: string;
  cells?: boolean;
  least?: number;
  most?: number;
  decimals?: number;
  usual?: number;
}

export interface Word {
  meaning: string;
  slots?: Slot[];
  reads?: string[];
  effects?: Effect[];
  version?: number;
  spelling?: string;
  aliases?: string[];
  search_words?: string;
}

interface ActionWord extends Word {
  do: string;
  doing: string;
  with_place?: Partial<ActionWord>;
  after_removal?: boolean;
  inert?: boolean;
  plays?: string;
  without_target?: string;
}

interface ConditionWord extends Word {
  phrase: string;
  negated: string;
  reach?: number | "n";
  fallback?: boolean;
  holds_if?: string[];
}

interface GoalWord extends Word {
  phrase: string;
}

interface ValueWord extends Word {
  phrase: string;
  scope?: "world" | "start";
  precedence?: number;
  open_ended?: boolean;
}

/** Its words in a sentence, by the style that a template asks for. */
export interface Place {
  way?: string;
  at?: string;
  facing?: string;
  key?: string;
  aliases?: string[];
  effects?: Effect[];
  reads?: string[];
}

export const ACTIONS = table.actions as Record<ActionName, ActionWord>;
/** Those of version 1 have a priority, and are listed from the highest. */
export const CONDITIONS = table.conditions as Record<ConditionName, ConditionWord>;
export const GOALS = table.goals as Record<GoalName, GoalWord>;
export const VALUES = table.values as Record<ValueName, ValueWord>;
export const PLACES = table.places as Record<string, Place>;
export const CHOICES: Record<string, string[]> = table.choices;
export const JOINING_WORDS = ["and", "not", "then", "by", "of", "on"];
export const EVENTS = table.events;
export const ENDS = table.ends;
export const PALETTE: Record<string, string> = table.palette;
export const AUTOMATIC_COLOURS = Object.keys(PALETTE).slice(0, table.automatic_colours);
export const BOARD = table.board;
export const FONTS: Record<string, string> = table.fonts;
export const LIMITS = table.limits;
export const USUAL_TAGS: readonly string[] = table.usual_tags;
export const RULES: Record<string, string> = {
  online: "The usual rules.",
  classic: "The rules of the original research engine, for files made with it.",
};
export const RANDOM_SEED = "__RANDOM__";

/** Its row, as that is with a place or without. */
export function actionOf({ action, place }: { action: string; place?: string | null }): ActionWord {
  const word = ACTIONS[action as ActionName];
  return place && word.with_place ? { ...word, ...word.with_place } : word;
}

export const conditionOf = ({ condition }: { condition: string }) =>
  CONDITIONS[condition as ConditionName];
export const goalOf = ({ kind }: { kind: string }) => GOALS[kind as GoalName];
export const expressionOf = ({ kind }: { kind: string }) => VALUES[kind as ValueName];

/** Such as "all GLYPH on GLYPH". */
export function usage(name: string, { slots = [], spelling }: Word): string {
  if (spelling) {
    return slots.reduce((text, slot) => text.replace(`{${slot.field}}`, hintFor(slot)), spelling);
  }
  const words = slots.flatMap((slot) =>
    slot.optional ? `[${hintFor(slot)}]` : [slot.keyword ?? [], hintFor(slot)].flat(),
  );
  return [name, ...words].join(" ");
}

function hintFor({ type, choices = "", most }: Slot): string {
  if (most) return "NUMBER";
  if (choices === "turns") return table.choices.turns.join("|");
  const named = ["directions", "keys", "sounds"].includes(choices);
  return (named ? choices.slice(0, -1) : type).toUpperCase();
}

export function boundsOf({ least = 0, most = 0 }: Slot): [number, number] {
  return [least, most];
}
