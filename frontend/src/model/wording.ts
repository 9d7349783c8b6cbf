import type { Declaration, Edge, Entity, Expression, Fortress, GoalTerm, Rule } from "../api/types";
import { tidy } from "./characters";
import { spellNode } from "./machine";
import { FLOOR, WALL } from "./map";
import {
  type Action,
  type Argument,
  argumentsOf,
  type Condition,
  isExpression,
  isNegated,
  needsBrackets,
  numberIn,
  type Phrase,
  splitPlace,
} from "./phrases";
import { required } from "./required";
import {
  actionsOf,
  type Conditional,
  type Doing,
  doingOf,
  has,
  isFallback,
  partsOf,
} from "./rules";
import { actionOf, conditionOf, expressionOf, goalOf, LIMITS, PLACES } from "./vocabulary";

export type Form = "do" | "doing";
type PlaceStyle = "way" | "at" | "facing" | "key";

/** As wording.py explains: {target}, {target:name}, {n} or {n:ticks}. */
const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/g;
/** Stands where the number goes. No name can hold a control character. */
const NUMBER_MARK = "\0";
const CELLS = [
  [WALL, "wall"],
  [FLOOR, "empty cell"],
] as const;
const IF = "if ";
const EVERY_TURN = "at every turn";

/** A stretch of a phrase: fixed words, or those that stand for an argument. */
export interface Piece {
  readonly words: string;
  readonly argument?: Argument;
  /** What follows a value that is shown apart from its words, such as " ticks". */
  readonly unit?: string;
}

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

/** With a full stop, unless what is said ends it already. */
export function ended(sentence: string): string {
  return /[.!?]”$/.test(sentence) ? sentence : `${sentence}.`;
}

export function capitalised(words: string): string {
  return words.replace(/^./u, (first) => first.toUpperCase());
}

/** Puts the parts of one cast's machines and goals into plain words. */
export class Wording {
  private readonly labels: Map<string | null, string>;
  /** No world number has one of these names. */
  private readonly ownNumbers: Set<string>;

  constructor(cast: readonly Entity[]) {
    const named = cast.map((entity) => [entity.glyph, labelOf(entity)] as const);
    this.labels = new Map([...CELLS, ...named]);
    this.ownNumbers = new Set(cast.flatMap(({ numbers = [] }) => numbers.map(({ name }) => name)));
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
  actions(node: Doing, form: Form, known: readonly string[] = []): string {
    const phrases = actionsOf(node).map((action) => joined(this.actionPieces(action, form, known)));
    const last = phrases.pop();
    return phrases.length > 0 ? `${phrases.join(", ")} and ${last}` : `${last}`;
  }

  actionPieces(action: Action, form: Form, known: readonly string[] = []): Piece[] {
    return this.pieces(actionOf(action)[form], action, has(action, "creates") ? [] : known);
  }

  /** For each part of a condition. `always` is said of one that asks nothing. */
  conditionPieces(parts: readonly Condition[], always: string): Piece[][] {
    const templates = parts.map(templateOf);
    return parts.map((part, place) => {
      const template = required(templates[place]) || (parts.length > 1 ? "always" : always);
      // One "if" serves a run of parts.
      const shares = templates[place - 1]?.startsWith(IF) && template.startsWith(IF);
      return this.pieces(shares ? template.slice(IF.length) : template, part);
    });
  }

  /** Nodes that are alike are told apart: "waiting (stage 1)", "waiting (stage 2)". */
  node({ nodes }: Entity, number: number, form: Form, known?: readonly string[]): string {
    const node = required(nodes[number]);
    const spelling = spellNode(node);
    const isAlike = (other: Doing) => other.action === node.action && spellNode(other) === spelling;
    const earlier = nodes.slice(0, number).filter(isAlike).length;
    const isRepeated = earlier > 0 || nodes.slice(number + 1).some(isAlike);
    return this.actions(node, form, known) + (isRepeated ? ` (stage ${earlier + 1})` : "");
  }

  /** Each as `node` says it, without a search for each. */
  nodes({ nodes }: Entity, form: Form = "doing"): string[] {
    const seen = new Map<string, number>();
    const staged = nodes.map((node) => {
      const spelling = spellNode(node);
      const stage = (seen.get(spelling) ?? 0) + 1;
      seen.set(spelling, stage);
      return { node, spelling, stage };
    });
    return staged.map(
      ({ node, spelling, stage }) =>
        this.actions(node, form) + (seen.get(spelling) === 1 ? "" : ` (stage ${stage})`),
    );
  }

  /** What following an edge leads to: "chase it", "keep wandering". */
  outcome(entity: Entity, number: number): string {
    return this.wholeOutcome(entity, required(entity.edges[number]));
  }

  /** Where an edge leads. Nothing is said of one that acts, and stays at its node. */
  onward(entity: Entity, edge: Edge): string {
    const known = namedIn(edge);
    if (edge.source !== edge.destination) return this.node(entity, edge.destination, "do", known);
    return edge.then?.length ? "" : `keep ${this.node(entity, edge.destination, "doing", known)}`;
  }

  /** What it does at once, if anything. */
  consequence(line: Conditional): string {
    return line.then?.length ? this.actions(doingOf(line.then), "do", namedIn(line)) : "";
  }

  /** `always` is said of one that asks nothing. */
  condition(line: Conditional, always = EVERY_TURN): string {
    const asking = partsOf(line).filter(templateOf);
    return this.conditionPieces(asking, always).map(joined).join(" and ") || always;
  }

  /** An edge or a whenever rule of this entity, as it reads under its heading. */
  rule(entity: Entity, line: Edge | Rule): string {
    return `${this.condition(line, unconditional(entity, line))}: ${this.wholeOutcome(entity, line)}`;
  }

  /** As a graph labels it. The arrow says where it leads. */
  edgeLabel(entity: Entity, edge: Edge): string {
    const asks = this.condition(edge, unconditional(entity, edge)).replace(/^if /, "");
    return edge.then?.length ? `${asks}: ${this.consequence(edge)}` : asks;
  }

  /** A whole sentence. */
  declaration({ name, start, least, most }: Declaration): string {
    const subject = this.ownNumbers.has(name) ? "Its" : "The number";
    const limits = least === null ? "" : `, and stays from ${least} to ${most}`;
    return `${subject} ${name} starts at ${this.value(start)}${limits}.`;
  }

  value(value: number | Expression): string {
    return isExpression(value) ? this.filled(expressionOf(value).phrase, value) : `${value}`;
  }

  goal(term: GoalTerm): Clause {
    const number = numberIn(term);
    return clauseOf(this.filled(goalOf(term).phrase, term, [], number), number);
  }

  private wholeOutcome(entity: Entity, line: Edge | Rule): string {
    const onward = "source" in line ? this.onward(entity, line) : "";
    return [this.consequence(line), onward].filter(Boolean).join(", and then ");
  }

  private pieces(template: string, phrase: Phrase, pronouns: readonly string[] = []): Piece[] {
    const stretches = template.split(/(\{[\w:]+\})/).filter(Boolean);
    return stretches.map((stretch) => {
      const [, field, style] = [...stretch.matchAll(PLACEHOLDER)][0] ?? [];
      const argument = argumentsOf(phrase).find(({ slot }) => slot.field === field);
      if (!argument) return { words: stretch };
      const words = this.filled(stretch, phrase, pronouns);
      return { words, argument, unit: unitOf(argument, style) };
    });
  }

  /** `marked` is left as a mark, for a field to stand there. */
  private filled(
    template: string,
    phrase: Phrase,
    pronouns: readonly string[] = [],
    marked?: Argument,
  ): string {
    return template.replace(PLACEHOLDER, (_, field: string, style?: string) => {
      const argument = required(argumentsOf(phrase).find((one) => one.slot.field === field));
      const { slot, value } = argument;
      switch (slot.type) {
        case "glyph":
          if (pronouns.includes(`${value}`)) return "it";
          return style === "name" ? this.label(`${value}`) : this.one(`${value}`);
        case "number":
        case "value":
          return this.quantity(phrase, argument, slot === marked?.slot, style);
        case "name":
          return style !== "bare" && this.ownNumbers.has(`${value}`) ? `its ${value}` : `${value}`;
        case "place":
          return this.place(`${value}`, style as PlaceStyle | undefined);
        case "choice":
        case "text":
          return `${value}`;
      }
    });
  }

  place(place: string, style: PlaceStyle = "way"): string {
    const [keyword, glyph] = splitPlace(place);
    return fill(PLACES[keyword]?.[style] ?? "", { target: this.label(glyph) });
  }

  private quantity(phrase: Phrase, argument: Argument, marked: boolean, style?: string): string {
    const value = argument.value as number | Expression;
    const word = isExpression(value) ? expressionOf(value) : null;
    const bare = marked ? NUMBER_MARK : this.value(value);
    const compound = word?.precedence || word?.open_ended;
    const words = needsBrackets(phrase, argument) || (style && compound) ? `(${bare})` : bare;
    return words + unitOf(argument, style);
  }
}

/** What is said in place of a condition that asks nothing. */
export function unconditional({ edges }: Entity, line: Edge | Rule): string {
  if (!("source" in line)) return EVERY_TURN;
  const { source } = line;
  const hasRival = edges.some((edge) => edge.source === source && !isFallback(edge));
  return hasRival ? "otherwise" : "at once";
}

function templateOf(part: Condition): string {
  return conditionOf(part)[isNegated(part) ? "negated" : "phrase"];
}

export function joined(pieces: readonly Piece[]): string {
  return pieces.map(({ words }) => words).join("");
}

function unitOf({ value }: Argument, style?: string): string {
  if (style === "ticks") return value === 1 ? " tick" : " ticks";
  if (style === "percent") return isExpression(value) ? " percent" : "%";
  return "";
}

function clauseOf(words: string, number: Argument | undefined): Clause {
  const [before = "", after = ""] = words.split(NUMBER_MARK);
  return { before, number, after };
}

/** The glyph that "it" can stand for, if the condition finds just one entity. */
export function namedIn(line: Conditional): string[] {
  const found = new Set(partsOf(line).flatMap((part) => (!isNegated(part) && part.target) || []));
  return found.size === 1 ? [...found] : [];
}

/** A number's name as a player reads it, who need not know that names have no spaces. */
export function spoken(name: string): string {
  return name.replaceAll("_", " ");
}
