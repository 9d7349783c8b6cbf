/**
 * Deleting a number. A world number that no rule assigns to leaves its value wherever it stood.
 * Any other takes with it each rule that asks about it, and each action that needs it.
 */
import type { Action, Edge, Entity, Fortress, MachineNode, Rule } from "../../../api/types";
import { spellEdge } from "../../../model/machine";
import { isExpression, type Phrase } from "../../../model/phrases";
import { required } from "../../../model/required";
import { actionsOf, type Conditional, partsOf, setActions } from "../../../model/rules";
import type { Amount } from "../../../model/values/reader";
import { LIMITS } from "../../../model/vocabulary";
import { labelOf, spellClause, Wording } from "../../../model/wording";
import { isSame } from "../../draft/equality";
import { WAITING } from "../entities/machine";
import { isAssigned, mapOperands, means, namesItself, needs, respoken, type Subject } from "./uses";

export interface Fate {
  /** An entity's name, or the like of "The goal to win". */
  readonly where: string;
  readonly before: string;
  /** Null if it goes. */
  readonly after: string | null;
}

export interface Removal {
  readonly fortress: Fortress;
  /** Of every other part that is not as it was. */
  readonly fates: readonly Fate[];
  /** What takes its place, if anything does. */
  readonly constant?: number;
}

/** What is said in its place, if it leaves no value. */
const UNKNOWN = "?";

export function removeNumber(fortress: Fortress, name: string, owner?: string): Removal {
  const subject = { name, owners: owner ? [owner] : undefined };
  const start = fortress.numbers?.find((number) => number.name === name)?.start;
  const constant = typeof start === "number" && !isAssigned(fortress, subject) ? start : undefined;
  const remover = new Remover(subject, constant, new Wording(fortress.entities));
  return { fortress: remover.fortress(fortress), fates: remover.fates, constant };
}

/** Each method gives a part as it will be, or null if it goes. `host` is the entity that has it. */
class Remover {
  readonly fates: Fate[] = [];

  constructor(
    private readonly subject: Subject,
    private readonly constant: number | undefined,
    private readonly wording: Wording,
  ) {}

  fortress(fortress: Fortress): Fortress {
    const { wording } = this;
    const entities = fortress.entities.map((entity) => this.entity(entity));
    const goal = (side: "win" | "lose") =>
      this.sift(
        `The goal to ${side}`,
        fortress[side],
        (term) => this.phrase(term),
        (term) => spellClause(wording.goal(term)),
      );
    const goals = { win: goal("win"), lose: goal("lose") };
    const scatter = this.sift(
      "The scatter",
      fortress.scatter,
      (line) => {
        const count = line.count === "rest" ? line.count : this.value(line.count);
        return count === null ? null : { ...line, count };
      },
      ({ glyph, count }) => `${wording.label(glyph)}: ${wording.value(count as Amount)}`,
    );
    const numbers = fortress.numbers?.filter(({ name }) => !means(this.subject, name));
    return withLists({ ...fortress, entities, ...goals }, { scatter, numbers });
  }

  private entity(entity: Entity): Entity {
    const { wording } = this;
    const host = entity.glyph;
    const where = labelOf(entity);
    const spellings = new Set<string>();
    const nodes = this.sift(
      where,
      entity.nodes,
      (node) => this.node(node, host),
      (node) => wording.actions(node, "doing"),
    );
    const edges = this.sift(
      where,
      entity.edges,
      (edge) => {
        const left = this.edge(edge, host);
        if (!left || spellings.has(spellEdge(left))) return null;
        spellings.add(spellEdge(left));
        return left;
      },
      (edge) => wording.rule(entity, edge),
    );
    const whenever = this.sift(
      where,
      entity.whenever,
      (rule) => this.rule(rule, host),
      (rule) => wording.rule(entity, rule),
    );
    const numbers = this.sift(
      where,
      entity.numbers?.filter(({ name }) => !means(this.subject, name, host)),
      (number) => ({ ...number, start: this.value(number.start, host) ?? 0 }),
      ({ name, start }) => `${name} starts at ${wording.value(start)}`,
    );
    return withLists({ ...entity, nodes, edges }, { whenever, numbers });
  }

  private sift<Part>(
    where: string,
    parts: readonly Part[] | undefined,
    revise: (part: Part) => Part | null,
    say: (part: Part) => string,
  ): Part[] {
    return (parts ?? []).flatMap((part) => {
      const left = revise(part);
      if (isSame(left, part)) return [part];
      this.fates.push({ where, before: say(part), after: left && say(left) });
      return left ? [left] : [];
    });
  }

  /** With nothing left to do, it waits, so that no way through the machine is cut off. */
  private node(node: MachineNode, host: string): MachineNode {
    const actions = this.actions(actionsOf(node), host);
    if (isSame(actions, actionsOf(node))) return node;
    const left = { ...node };
    setActions(left, actions.length > 0 ? actions : [WAITING]);
    return left;
  }

  private edge(edge: Edge, host: string): Edge | null {
    const [first, ...more] = this.parts(edge, host) ?? [];
    if (!first) return null;
    const then = this.actions(edge.then ?? [], host);
    if (isSame([first, ...more], partsOf(edge)) && isSame(then, edge.then ?? [])) return edge;
    return withLists({ ...edge, ...first }, { more, then });
  }

  private rule(rule: Rule, host: string): Rule | null {
    const parts = this.parts(rule, host);
    const then = this.actions(rule.then, host);
    return parts && then.length > 0 ? { ...rule, parts, then } : null;
  }

  private parts(line: Conditional, host: string) {
    const parts = partsOf(line).map((part) => this.phrase(part, host));
    return parts.includes(null) ? null : parts.map((part) => required(part));
  }

  private actions(actions: readonly Action[], host: string): Action[] {
    return actions.flatMap((action) => {
      const spoken = respoken(action, this.subject, host, `${this.constant ?? UNKNOWN}`);
      const text = spoken.text && [...spoken.text].slice(0, LIMITS.said).join("");
      return this.phrase(text ? { ...spoken, text } : spoken, host) ?? [];
    });
  }

  private phrase<Some extends Phrase>(phrase: Some, host?: string): Some | null {
    if (!needs(phrase, this.subject, host)) return phrase;
    if (this.constant === undefined) return null;
    return mapOperands(phrase, (operand) => required(this.value(operand as Amount, host)));
  }

  private value(value: Amount, host?: string): Amount | null {
    if (!isExpression(value) || !needs(value, this.subject, host)) return value;
    if (namesItself(value, this.subject, host)) return this.constant ?? null;
    const left = this.phrase(value, host);
    return left?.kind === "negate" && typeof left.right === "number" ? 0 - left.right : left;
  }
}

/** The JSON form leaves out those that are empty. */
function withLists<Whole extends object>(whole: Whole, lists: Partial<Whole>): Whole {
  const isEmpty = (key: string) =>
    key in lists && !(lists[key as keyof Whole] as unknown[])?.length;
  const fields = Object.entries({ ...whole, ...lists }).filter(([key]) => !isEmpty(key));
  return Object.fromEntries(fields) as Whole;
}
