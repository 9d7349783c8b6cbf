/** Whole phrases for the menus to offer, with each slot filled as it most likely will be. */
import type { Entity, Fortress } from "../../../api/types";
import { FLOOR, WALL } from "../../../model/map";
import {
  type Action,
  argumentsOf,
  blank,
  type Condition,
  hasEffect,
  keywordOf,
  splitPlace,
  type Value,
  valueIn,
  wordOf,
} from "../../../model/phrases";
import type { Scope } from "../../../model/phraseValidation";
import { ACTIONS, CHOICES, CONDITIONS, conditionOf, type Slot } from "../../../model/vocabulary";

/** An action, or a part of a condition. */
export type Term = Action | Condition;

/** The first that a slot allows is its usual place. */
const LIKELY_PLACES = ["action", "ahead", "around"];
const GREETING = "Hello!";

export class Offers {
  readonly scope: Scope;
  /** Whether the fortress's rules know version 2. */
  readonly rich: boolean;
  /** Its own kind comes last, as the least likely. */
  readonly glyphs: string[];

  /** `near` is the phrase that is being replaced, or else one that stands beside the new one. */
  constructor(
    readonly fortress: Fortress,
    readonly entity: Entity,
    private readonly near?: Term,
  ) {
    const namesOf = ({ numbers = [] }: Entity | Fortress) => numbers.map(({ name }) => name);
    const cast = new Map(fortress.entities.map((one) => [one.glyph, namesOf(one)]));
    this.scope = { cast, numbers: [...namesOf(entity), ...namesOf(fortress)], kind: "instance" };
    this.rich = fortress.rules !== "classic";
    this.glyphs = [...[...cast.keys()].filter((glyph) => glyph !== entity.glyph), entity.glyph];
  }

  /** For each keyword, its plain form and any that has a place. */
  actions(): Action[] {
    return this.known(ACTIONS).flatMap((name) => {
      const plain = this.filled(blank.action(name));
      const slot = wordOf(plain).slots?.find(({ optional }) => optional);
      if (!slot || !this.rich) return [plain];
      const placed = this.withUsual(plain, slot);
      // Taking from afar is seldom what is meant.
      return hasEffect(plain, "removes") ? [placed, plain] : [plain, placed];
    });
  }

  conditions(): Condition[] {
    return this.known(CONDITIONS).map((name) => this.filled(blank.condition(name)));
  }

  /** What a new rule does, until its maker says otherwise. */
  outcomeOf(condition: Condition): Action {
    const { target } = condition;
    if (!target || !this.scope.cast.has(target)) return blank.action("move");
    if (conditionOf(condition).reach !== 0) return { action: "chase", target };
    return this.rich ? { action: "take", target, place: "here" } : { action: "take", target };
  }

  /** All that a slot can hold, unless it is typed. */
  valuesFor(slot: Slot): string[] {
    if (slot.type === "glyph") return slot.cells ? [...this.glyphs, WALL, FLOOR] : this.glyphs;
    if (slot.type === "name") return [...this.scope.numbers];
    return (CHOICES[slot.choices ?? ""] ?? []).flatMap((word) =>
      splitPlace(`${word} `)[0] === "to" ? this.glyphs.map((glyph) => `${word} ${glyph}`) : word,
    );
  }

  /** The phrase, and then the same with each other choice for its first slot. */
  variantsOf<Some extends Term>(term: Some): Some[] {
    const [first] = argumentsOf(term);
    if (!first) return [term];
    const { slot, value } = first;
    const isOpen = slot.type === "value" && slot.usual === undefined;
    const values: Value[] = isOpen ? this.scope.numbers.map(named) : this.valuesFor(slot);
    const others = values.filter((other) => JSON.stringify(other) !== JSON.stringify(value));
    return [term, ...others.map((other) => ({ ...term, [slot.field]: other }))];
  }

  withUsual<Some extends Term>(term: Some, slot: Slot): Some {
    return { ...term, [slot.field]: this.usual(term, slot) };
  }

  private known(table: Record<string, { version?: number }>): string[] {
    return Object.keys(table).filter((name) => this.rich || !table[name]?.version);
  }

  private filled<Some extends Term>(empty: Some): Some {
    const slots = (wordOf(empty).slots ?? []).filter(({ optional }) => !optional);
    return slots.reduce((term, slot) => this.withUsual(term, slot), empty);
  }

  /** Null for a number's name, if there is no number yet. */
  private usual(term: Term, slot: Slot): Value | null {
    const kept = this.kept(term, slot);
    if (kept !== null) return kept;
    const values = this.valuesFor(slot);
    switch (slot.type) {
      case "place":
        if (hasEffect(term, "removes")) return "here";
        return LIKELY_PLACES.find((place) => values.includes(place)) ?? null;
      case "number":
      case "value": {
        const [number] = this.scope.numbers;
        if (slot.field === "left") return number ? named(number) : { kind: "age" };
        return slot.usual ?? Number("action" in term);
      }
      case "text":
        return GREETING;
      default:
        return values[0] ?? null;
    }
  }

  /** What the phrase nearby has in the same slot, if it means the same here. */
  private kept(term: Term, slot: Slot): Value | null {
    const { near } = this;
    const old = near && argumentsOf(near).find((one) => one.slot.field === slot.field);
    if (!near || old?.slot.type !== slot.type) return null;
    // Steps, ticks and percentages do not pass for each other.
    if (slot.usual !== undefined) return keywordOf(near) === keywordOf(term) ? old.value : null;
    const isTyped = slot.type === "value" || slot.type === "text";
    return isTyped || this.valuesFor(slot).includes(`${old.value}`) ? old.value : null;
  }
}

/** The slot that must still be asked for: a number's name, while there is no number. */
export function gapIn(term: Term): Slot | undefined {
  return wordOf(term).slots?.find((slot) => !slot.optional && valueIn(term, slot.field) === null);
}

function named(number: string): Value {
  return { kind: "number", number };
}
