import type { Entity, Fortress, GoalTerm } from "../api/types";
import { tidy } from "./characters";
import { spellNode } from "./machine";
import {
  type Action,
  type Argument,
  actionsOf,
  argumentsOf,
  type Condition,
  glyphsOf,
  has,
  isInert,
  numberIn,
  type Phrase,
  partsOf,
  spell,
} from "./phrases";
import { required } from "./required";
import { actionOf, conditionOf, goalOf, LIMITS } from "./vocabulary";

type Form = "do" | "doing";

/** As sentences.py explains: {target}, {target:name}, {n} or {n:ticks}. */
const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
/** Stands where the number goes. No name can hold a control character. */
const NUMBER_MARK = "\0";

/** A phrase split around its number, so that the number can be a field. */
export interface Clause {
  readonly before: string;
  readonly number: Argument | undefined;
  readonly after: string;
}

export const labelOf = ({ name, glyph }: Entity): string => name || glyph;

export const titleOf = ({ name }: Fortress): string => name || "Untitled";

export const spellClause = ({ before, number, after }: Clause): string =>
  `${before}${number?.value ?? ""}${after}`;

export function nameForCopy(name: string, suffix = "copy"): string {
  return tidy([...`${name} ${suffix}`].slice(0, LIMITS.name).join(""));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** Fill a template of the vocabulary. What is filled in is never read as a template itself. */
export function fill(template: string, parts: Record<string, string>): string {
  return template.replace(/\{(\w+)\}/g, (_, part: string) => parts[part] ?? "");
}

/** Puts the parts of one cast's machines and goals into plain words. */
export class Wording {
  private readonly labels: Map<string | null, string>;

  constructor(cast: readonly Entity[]) {
    this.labels = new Map(cast.map((entity) => [entity.glyph, labelOf(entity)]));
  }

  label(glyph: string | null): string {
    return this.labels.get(glyph) ?? "";
  }

  /** "a Frog", "an Owl", or the bare glyph if it has no name. */
  one(glyph: string | null): string {
    const label = this.label(glyph);
    if (label === "" || label === glyph) return label;
    return `${/^[aeiou]/i.test(label) ? "an" : "a"} ${label}`;
  }

  /** What a node does. A target that is `known` has just been named, and so is "it". */
  actions(node: Action, form: Form, known: readonly string[] = []): string {
    const phrases = actionsOf(node).map((action) =>
      spellClause(this.clause(actionOf(action)[form], action, has(action, "creates") ? [] : known)),
    );
    return phrases.join(" and ");
  }

  /** A repeated action is told apart by a count: "waiting", "waiting (2)". */
  node({ nodes }: Entity, number: number, form: Form, known?: readonly string[]): string {
    const node = required(nodes[number]);
    const isAlike = (other: Action) => spellNode(other) === spellNode(node);
    const earlier = isInert(node) ? nodes.slice(0, number).filter(isAlike).length : 0;
    return this.actions(node, form, known) + (earlier ? ` (${earlier + 1})` : "");
  }

  /** What following an edge leads to: "chase it", "keep wandering". */
  outcome(entity: Entity, number: number): string {
    const edge = required(entity.edges[number]);
    const known = partsOf(edge).flatMap(glyphsOf);
    return edge.source === edge.destination
      ? `keep ${this.node(entity, edge.destination, "doing", known)}`
      : this.node(entity, edge.destination, "do", known);
  }

  /** `always` is said of one that asks nothing. */
  condition(condition: Condition, always = "at once"): Clause {
    return this.clause(conditionOf(condition).phrase || always, condition);
  }

  /** As a graph labels an edge: "within Frog 4". */
  keywords(phrase: Phrase): string {
    return spell(phrase, (glyph) => this.label(glyph));
  }

  goal(term: GoalTerm): Clause {
    return this.clause(goalOf(term).phrase, term);
  }

  private clause(template: string, phrase: Phrase, pronouns: readonly string[] = []): Clause {
    const filled = template.replace(PLACEHOLDER, (_, field: string, style?: string) => {
      const { slot, value } = required(argumentsOf(phrase).find((one) => one.slot.field === field));
      switch (slot.type) {
        case "number":
          return style === "ticks" ? `${NUMBER_MARK} tick${value === 1 ? "" : "s"}` : NUMBER_MARK;
        case "glyph":
          if (pronouns.includes(`${value}`)) return "it";
          return style === "name" ? this.label(`${value}`) : this.one(`${value}`);
      }
    });
    const [before = "", after = ""] = filled.split(NUMBER_MARK);
    return { before, number: numberIn(phrase), after };
  }
}
