import table from "../../../backend/fortress/model/vocabulary.json";

export type ActionName = keyof typeof table.actions;
export type ConditionName = keyof typeof table.conditions;
export type GoalName = keyof typeof table.goals;
export type EventKind = keyof typeof table.events;

/** The fields of a phrase that can hold an argument. */
export const FIELDS = ["target", "on", "n"] as const;
export type Field = (typeof FIELDS)[number];
export type Effect = "moves" | "pushes" | "removes" | "creates" | "final" | "listens";

/** An argument of a keyword. vocabulary.py explains each field of a row. */
export interface Slot {
  field: Field;
  type: "glyph" | "number";
  keyword?: string;
  least?: number;
  most?: number;
  usual?: number;
}

export interface Word {
  meaning: string;
  slots?: Slot[];
  reads?: string[];
  aliases?: string[];
  search_words?: string;
}

interface ActionWord extends Word {
  do: string;
  doing: string;
  effects?: Effect[];
  inert?: boolean;
  plays?: string;
  without_target?: string;
}

interface ConditionWord extends Word {
  phrase: string;
  reach?: number | "n";
  fallback?: boolean;
}

interface GoalWord extends Word {
  phrase: string;
}

export const ACTIONS = table.actions as Record<ActionName, ActionWord>;
/** Highest priority first. */
export const CONDITIONS = table.conditions as Record<ConditionName, ConditionWord>;
export const GOALS = table.goals as Record<GoalName, GoalWord>;
export const EVENTS = table.events;
export const ENDS = table.ends;
export const PALETTE: Record<string, string> = table.palette;
export const AUTOMATIC_COLOURS = Object.keys(PALETTE).slice(0, table.automatic_colours);
export const BOARD = table.board;
export const FONTS: Record<string, string> = table.fonts;
export const LIMITS = table.limits;
export const RULES: Record<string, string> = {
  online: "The usual rules.",
  classic: "The rules of the original research engine, for files made with it.",
};
export const RANDOM_SEED = "__RANDOM__";

export const actionOf = ({ action }: { action: string }) => ACTIONS[action as ActionName];
export const conditionOf = ({ condition }: { condition: string }) =>
  CONDITIONS[condition as ConditionName];
export const goalOf = ({ kind }: { kind: string }) => GOALS[kind as GoalName];

/** Such as "all GLYPH on GLYPH". */
export function usage(name: string, { slots = [] }: Word): string {
  const words = slots.flatMap(({ keyword, type }) => [keyword ?? [], type.toUpperCase()].flat());
  return [name, ...words].join(" ");
}

export function boundsOf({ least = 0, most = 0 }: Slot): [number, number] {
  return [least, most];
}
