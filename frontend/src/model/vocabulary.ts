import table from "../../../backend/fortress/model/vocabulary.json";

export type ActionName = keyof typeof table.actions;
export type ConditionName = keyof typeof table.conditions;
export type GoalName = keyof typeof table.goals;
export type EventKind = keyof typeof table.events;

export interface Word {
  aliases?: string[];
  targeted?: boolean;
  /** It takes a second glyph, after "on". */
  paired?: boolean;
  /** The least and greatest n, if it takes one. */
  bounds?: number[];
  /** The n that a menu offers. */
  usual_n?: number;
  meaning: string;
}

export interface Phrased extends Word {
  phrase: string;
}

interface Action extends Word {
  do: string;
  doing: string;
  moves?: boolean;
  creates?: boolean;
  /** The actor is gone afterwards, so it follows no edge. */
  final?: boolean;
  /** The action that it does with the player's key. */
  plays?: string;
}

export const ACTIONS: Record<ActionName, Action> = table.actions;
/** Highest priority first. */
export const CONDITIONS: Record<ConditionName, Phrased> = table.conditions;
export const GOALS: Record<GoalName, Phrased> = table.goals;
export const EVENTS = table.events;
export const ENDS = table.ends;
export const PALETTE: Record<string, string> = table.palette;
export const AUTOMATIC_COLOURS = Object.keys(PALETTE).slice(0, table.automatic_colours);
export const BOARD = table.board;
export const FONTS: Record<string, string> = table.fonts;
export const LIMITS = table.limits;
export const RULES: Record<string, string> = {
  online: "The usual rules.",
  classic: "Those of the authors' research engine, for its files.",
};
export const RANDOM_SEED = "__RANDOM__";

export const actionOf = ({ action }: { action: string }) => ACTIONS[action as ActionName];
export const conditionOf = ({ condition }: { condition: string }) =>
  CONDITIONS[condition as ConditionName];
export const goalOf = ({ kind }: { kind: string }) => GOALS[kind as GoalName];

export function usage(name: string, { targeted, paired, bounds }: Word): string {
  const parts = [name, targeted && "GLYPH", paired && "on GLYPH", bounds && "NUMBER"];
  return parts.filter(Boolean).join(" ");
}
