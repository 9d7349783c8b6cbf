import table from "../../../backend/fortress/model/vocabulary.json";

export type ActionName = keyof typeof table.actions;
export type ConditionName = keyof typeof table.conditions;
export type GoalName = keyof typeof table.goals;
export type EventKind = keyof typeof table.events;

interface Word {
  aliases?: string[];
  targeted?: boolean;
  /** The least and greatest n, if it takes one. */
  bounds?: number[];
  meaning: string;
}

interface Action extends Word {
  moves?: boolean;
  /** The action that it does with the player's key. */
  plays?: string;
}

export const ACTIONS: Record<ActionName, Action> = table.actions;
/** Highest priority first. */
export const CONDITIONS: Record<ConditionName, Word> = table.conditions;
export const EVENTS = table.events;
export const ENDS = table.ends;
export const PALETTE: Record<string, string> = table.palette;
export const AUTOMATIC_COLOURS = Object.keys(PALETTE).slice(0, table.automatic_colours);
export const BOARD = table.board;
export const FONTS: Record<string, string> = table.fonts;
export const LIMITS = table.limits;

export function usage(name: string, { targeted, bounds }: Word): string {
  return [name, targeted && "GLYPH", bounds && "NUMBER"].filter(Boolean).join(" ");
}
