import type { Entity, Fortress, GoalTerm } from "../api/types";
import { tidy } from "./characters";
import { type Deed, mayRepeat, type Test } from "./machine";
import { present } from "./present";
import { actionOf, conditionOf, goalOf, LIMITS } from "./vocabulary";

/** A phrase split around its number, so that the number can be a field. */
export interface Clause {
  readonly before: string;
  readonly n: number | null;
  readonly after: string;
}

export const labelOf = ({ name, glyph }: Entity): string => name || glyph;

export const titleOf = ({ name }: Fortress): string => name || "Untitled";

export const spellClause = ({ before, n, after }: Clause): string => `${before}${n ?? ""}${after}`;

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

  deed(deed: Deed, form: "do" | "doing", target = this.one(deed.target)): string {
    return fill(actionOf(deed)[form], { target });
  }

  /** A repeated action is told apart by a count: "waiting", "waiting (2)". */
  node({ nodes }: Entity, number: number, form: "do" | "doing", target?: string): string {
    const node = present(nodes[number]);
    const earlier = mayRepeat(node) ? nodes.slice(0, number).filter(mayRepeat).length : 0;
    return this.deed(node, form, target) + (earlier ? ` (${earlier + 1})` : "");
  }

  /** What following an edge leads to: "chase it", "keep wandering". */
  outcome(entity: Entity, edge: number): string {
    const { source, destination, target } = present(entity.edges[edge]);
    const next = present(entity.nodes[destination]);
    const it = target && target === next.target && !actionOf(next).creates ? "it" : undefined;
    return source === destination
      ? `keep ${this.node(entity, destination, "doing", it)}`
      : this.node(entity, destination, "do", it);
  }

  test(test: Test, always = "at once"): Clause {
    const phrase = conditionOf(test).phrase.replace(
      "{ticks}",
      `{n} tick${test.n === 1 ? "" : "s"}`,
    );
    return clause(phrase || always, test.n, { target: this.one(test.target) });
  }

  /** As a graph labels an edge: "within Frog 4". */
  keywords({ condition, target, n }: Test): string {
    return [condition, this.label(target), n ?? ""].filter((word) => word !== "").join(" ");
  }

  goal(term: GoalTerm): Clause {
    const parts = { target: this.label(term.target), on: this.one(term.on) };
    return clause(goalOf(term).phrase, term.n, parts);
  }
}

function clause(template: string, n: number | null, parts: Record<string, string>): Clause {
  const [before = "", after = ""] = template.split("{n}").map((half) => fill(half, parts));
  return { before, n, after };
}
