/** A fortress's rules as trees, with glyphs and names resolved into references. */
import type { Condition, Entity } from "../../api/types";
import type {
  ActionName,
  ConditionName,
  GoalName,
  PlaceName,
  ValueName,
} from "../../model/vocabulary";
import { ACTIONS } from "../../model/vocabulary";
import type { Direction } from "../grid";

export interface LinkedEntity {
  readonly number: number;
  readonly definition: Entity;
  readonly solid: boolean;
  readonly alert: boolean;
  readonly nodes: LinkedNode[];
  readonly whenever: LinkedRule[];
  readonly numbers: LinkedNumber[];
  /** One for each of its numbers. */
  readonly starts: LinkedValue[];
}

export interface LinkedNumber {
  readonly name: string;
  readonly own: boolean;
  /** Its place among its entity's numbers, or the world's. */
  readonly index: number;
  readonly least: number;
  readonly most: number;
}

export interface LinkedNode {
  readonly number: number;
  /** Its place among the nodes of the whole fortress. */
  readonly serial: number;
  readonly actions: readonly LinkedAction[];
  /** Whether its actions do nothing at all. */
  readonly inert: boolean;
  /** Whether an instance here takes the player's key. */
  readonly played: boolean;
  /** In the order in which they are tried. */
  readonly edges: LinkedEdge[];
}

/** A whenever rule, or what an edge has in common with one. */
export interface LinkedRule {
  readonly number: number;
  readonly parts: readonly LinkedPart[];
  /** The stepper follows the parts from here, which is quicker than going through their list. */
  readonly first: LinkedPart;
  /** Its parts and actions together. */
  readonly length: number;
  readonly actions: readonly LinkedAction[];
}

export interface LinkedEdge extends LinkedRule {
  readonly serial: number;
  readonly destination: LinkedNode;
}

export interface LinkedPlace {
  readonly name: PlaceName;
  /** The way to it, if it is always the same neighbour; otherwise NONE. */
  readonly way: Direction;
  readonly target: LinkedEntity | null;
}

export type AutomaticAction = Exclude<ActionName, `play_${string}`>;

export const ACTION_NAMES: readonly string[] = Object.keys(ACTIONS);

export interface LinkedAction {
  /** A `play_` action is the automatic one, with `key` for its place. */
  readonly name: AutomaticAction;
  /** That name's place in ACTION_NAMES. */
  readonly code: number;
  /** Its own entity, if the action takes no target. */
  readonly target: LinkedEntity;
  readonly place: LinkedPlace | null;
  readonly number: LinkedNumber | null;
  readonly value: LinkedValue | null;
  /** What it says, in words and values, or the name of its sound. */
  readonly text: readonly (string | LinkedValue)[];
  readonly afterRemoval: boolean;
}

export type Comparison = Extract<GoalName, ConditionName>;

export interface LinkedPart {
  readonly definition: Condition;
  readonly name: ConditionName;
  /** In its rule. */
  next: LinkedPart | null;
  readonly negated: boolean;
  /** Its own entity, if it takes no target or looks for a kind of cell. */
  readonly target: LinkedEntity;
  readonly place: LinkedPlace | null;
  readonly left: LinkedValue | null;
  /** A comparison's second value, or the only one of another condition. */
  readonly right: LinkedValue | null;
}

export interface LinkedValue {
  readonly kind: ValueName | "literal";
  readonly literal: number;
  readonly number: LinkedNumber | null;
  readonly target: LinkedEntity | null;
  readonly left: LinkedValue | null;
  readonly right: LinkedValue | null;
}

export type LinkedTerm =
  | { readonly kind: "ticks"; readonly n: number }
  | {
      readonly kind: "no" | "any" | "all";
      readonly target: LinkedEntity;
      readonly on: LinkedEntity;
    }
  | {
      readonly kind: "compare";
      readonly sign: Comparison;
      readonly left: LinkedValue;
      readonly right: LinkedValue;
    };

export interface LinkedScatter {
  readonly entity: LinkedEntity;
  /** Null for one in every empty cell. */
  readonly count: LinkedValue | null;
}
