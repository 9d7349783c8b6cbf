import type { Declaration, Entity, Expression, Fortress, GoalTerm, Rule } from "../api/types";
import { tidy } from "./characters";
import { spellCondition, spellNode } from "./machine";
import { FLOOR, WALL } from "./map";
import {
  type Argument,
  argumentsOf,
  isExpression,
  isNegated,
  needsBrackets,
  numberIn,
  type Phrase,
  spell,
  splitPlace,
} from "./phrases";
import { required } from "./required";
import { actionsOf, type Conditional, type Doing, doingOf, has, partsOf } from "./rules";
import { actionOf, conditionOf, expressionOf, goalOf, LIMITS, PLACES } from "./vocabulary";

type Form = "do" | "doing";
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
    const phrases = actionsOf(node).map((action) =>
      this.filled(actionOf(action)[form], action, has(action, "creates") ? [] : known),
    );
    const last = phrases.pop();
    return phrases.length > 0 ? `${phrases.join(", ")} and ${last}` : `${last}`;
  }

  /** A repeated node is told apart by a count: "waiting", "waiting (2)". */
  node({ nodes }: Entity, number: number, form: Form, known?: readonly string[]): string {
    const node = required(nodes[number]);
    const spelling = spellNode(node);
    const isAlike = (other: Doing) => other.action === node.action && spellNode(other) === spelling;
    const earlier = nodes.slice(0, number).filter(isAlike).length;
    return this.actions(node, form, known) + (earlier ? ` (${earlier + 1})` : "");
  }

  /** What following an edge leads to: "chase it", "keep wandering". */
  outcome(entity: Entity, number: number): string {
    const edge = required(entity.edges[number]);
    const known = namedIn(edge);
    const atOnce = this.consequence(edge);
    if (edge.source === edge.destination) {
      return atOnce || `keep ${this.node(entity, edge.destination, "doing", known)}`;
    }
    const onward = this.node(entity, edge.destination, "do", known);
    return atOnce ? `${atOnce}, and then ${onward}` : onward;
  }

  /** What it does at once, if anything. */
  consequence(line: Conditional): string {
    return line.then?.length ? this.actions(doingOf(line.then), "do", namedIn(line)) : "";
  }

  /** `always` is said of one that asks nothing. Only a lone part has its number apart. */
  condition(line: Conditional, always = "at once"): Clause {
    const parts = partsOf(line);
    const number = parts.length === 1 ? numberIn(required(parts[0])) : undefined;
    const phrases = parts.flatMap((part) => {
      const { phrase, negated } = conditionOf(part);
      return this.filled(isNegated(part) ? negated : phrase, part, [], number) || [];
    });
    // One "if" serves a run of parts.
    const shared = phrases.map((phrase, place) =>
      phrases[place - 1]?.startsWith(IF) && phrase.startsWith(IF)
        ? phrase.slice(IF.length)
        : phrase,
    );
    return clauseOf(shared.join(" and ") || always, number);
  }

  /** A whole sentence. */
  whenever(rule: Rule): string {
    const condition = spellClause(this.condition(rule, "at every turn"));
    const opening = capitalised(condition.replace(/^if /, "whenever "));
    return ended(`${opening}, ${this.consequence(rule)}`);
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

  /** As a graph labels it: "within Frog 4", "move ahead, die". */
  keywords(line: Doing | Conditional): string {
    const show = (glyph: string) => this.label(glyph);
    if (!("action" in line)) return spellCondition(line, show);
    return actionsOf(line)
      .map((action) => spell(action, show))
      .join(", ");
  }

  /** The keywords of its condition alone. */
  question(line: Conditional): string {
    return partsOf(line)
      .map((part) => spell(part, (glyph) => this.label(glyph)))
      .join(" and ");
  }

  /** All of a node's label that follows its first keyword. */
  afterKeyword(node: Doing): string {
    return this.keywords(node).slice(node.action.length).trimStart();
  }

  goal(term: GoalTerm): Clause {
    const number = numberIn(term);
    return clauseOf(this.filled(goalOf(term).phrase, term, [], number), number);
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
    if (style === "ticks") return `${words} ${value === 1 ? "tick" : "ticks"}`;
    if (style === "percent") return word ? `${words} percent` : `${words}%`;
    return words;
  }
}

function clauseOf(words: string, number: Argument | undefined): Clause {
  const [before = "", after = ""] = words.split(NUMBER_MARK);
  return { before, number, after };
}

/** The glyph that "it" can stand for, if the condition finds just one entity. */
function namedIn(line: Conditional): string[] {
  const found = new Set(partsOf(line).flatMap((part) => (!isNegated(part) && part.target) || []));
  return found.size === 1 ? [...found] : [];
}
