import type {
  Action,
  Condition,
  Declaration,
  Expression,
  Fortress,
  GoalTerm,
} from "../../api/types";
import { exits, listening } from "../../model/machine";
import { isNegated, PLACEHOLDER, SAYABLE, splitPlace } from "../../model/phrases";
import { required } from "../../model/required";
import { actionsOf, type Conditional, isInert, partsOf } from "../../model/rules";
import {
  actionOf,
  type ConditionName,
  LIMITS,
  type PlaceName,
  type ValueName,
} from "../../model/vocabulary";
import { WAYS } from "../grid";
import type {
  AutomaticAction,
  Comparison,
  LinkedAction,
  LinkedEntity,
  LinkedNumber,
  LinkedPart,
  LinkedPlace,
  LinkedRule,
  LinkedTerm,
  LinkedValue,
} from "./linked";
import { ACTION_NAMES } from "./linked";

const NO_ACTIONS: readonly LinkedAction[] = [];

/** Turns a valid fortress's rules into trees. */
export class Linker {
  readonly entities: readonly LinkedEntity[];
  readonly numbers: readonly LinkedNumber[];
  readonly byGlyph: ReadonlyMap<string | null | undefined, LinkedEntity>;
  nodeCount = 0;
  edgeCount = 0;
  /** Shared, like NO_ACTIONS, so that more of a large fortress fits the processor's cache. */
  private readonly literals = new Map<number, LinkedValue>();

  constructor({ entities, numbers }: Fortress) {
    this.numbers = linkNumbers(numbers, false);
    this.entities = entities.map((definition, number) => {
      const { solid, alert } = definition;
      const own = linkNumbers(definition.numbers, true);
      return {
        number,
        definition,
        solid,
        alert,
        nodes: [],
        whenever: [],
        numbers: own,
        starts: [],
      };
    });
    this.byGlyph = new Map(this.entities.map((entity) => [entity.definition.glyph, entity]));
    for (const entity of this.entities) {
      const { whenever = [], numbers: declared = [] } = entity.definition;
      this.linkNodes(entity);
      this.linkEdges(entity);
      entity.whenever.push(...whenever.map((rule, number) => this.rule(rule, number, entity)));
      entity.starts.push(...declared.map(({ start }) => this.value(start, entity)));
    }
  }

  term({ kind, target, on, n, left, right }: GoalTerm): LinkedTerm {
    if (kind === "ticks") return { kind, n: required(n) };
    if (kind === "no" || kind === "any" || kind === "all") {
      const entity = required(this.byGlyph.get(target));
      return { kind, target: entity, on: this.byGlyph.get(on) ?? entity };
    }
    return {
      kind: "compare",
      sign: kind as Comparison,
      left: this.value(required(left), null),
      right: this.value(required(right), null),
    };
  }

  /** `owner` is the entity in whose rules it stands. */
  value(value: number | Expression, owner: LinkedEntity | null): LinkedValue {
    if (typeof value === "number") return this.literal(value);
    const target = this.byGlyph.get(value.target) ?? null;
    return {
      kind: value.kind as ValueName,
      literal: 0,
      number: this.number(value.number, target ?? owner),
      target,
      left: this.optionalValue(value.left, owner),
      right: this.optionalValue(value.right, owner),
    };
  }

  private literal(literal: number): LinkedValue {
    const known = this.literals.get(literal);
    if (known) return known;
    const value: LinkedValue = {
      kind: "literal",
      literal,
      number: null,
      target: null,
      left: null,
      right: null,
    };
    this.literals.set(literal, value);
    return value;
  }

  private linkNodes(entity: LinkedEntity): void {
    const listens = listening(entity.definition);
    for (const [number, node] of entity.definition.nodes.entries()) {
      entity.nodes.push({
        number,
        serial: this.nodeCount,
        actions: actionsOf(node).map((action) => this.action(action, entity)),
        inert: isInert(node),
        played: required(listens[number]),
        edges: [],
      });
      this.nodeCount++;
    }
  }

  private linkEdges(entity: LinkedEntity): void {
    for (const number of exits(entity.definition).flat()) {
      const edge = required(entity.definition.edges[number]);
      const { parts, first, length, actions } = this.rule(edge, number, entity);
      const destination = required(entity.nodes[edge.destination]);
      const { edges } = required(entity.nodes[edge.source]);
      edges.push({ number, parts, first, length, actions, serial: this.edgeCount, destination });
      this.edgeCount++;
    }
  }

  private rule(line: Conditional, number: number, owner: LinkedEntity): LinkedRule {
    const parts = partsOf(line).map((part) => this.part(part, owner));
    for (const [place, part] of parts.entries()) part.next = parts[place + 1] ?? null;
    const actions = line.then?.length
      ? line.then.map((one) => this.action(one, owner))
      : NO_ACTIONS;
    const length = parts.length + actions.length;
    return { number, parts, first: required(parts[0]), length, actions };
  }

  private action(action: Action, owner: LinkedEntity): LinkedAction {
    const { plays, after_removal = false } = actionOf(action);
    const name = (plays ?? action.action) as AutomaticAction;
    return {
      name,
      code: ACTION_NAMES.indexOf(name),
      target: this.byGlyph.get(action.target) ?? owner,
      place: this.place(plays ? "key" : action.place),
      number: this.number(action.number, owner),
      value: this.optionalValue(action.value, owner),
      text: action.text ? this.speech(action.text, owner) : [],
      afterRemoval: after_removal,
    };
  }

  private part(part: Condition, owner: LinkedEntity): LinkedPart {
    return {
      definition: part,
      name: part.condition as ConditionName,
      next: null,
      negated: isNegated(part),
      target: this.byGlyph.get(part.target) ?? owner,
      place: this.place(part.place),
      left: this.optionalValue(part.left, owner),
      right: this.optionalValue(part.right ?? part.n, owner),
    };
  }

  private place(place: string | null | undefined): LinkedPlace | null {
    if (!place) return null;
    const [name, glyph] = splitPlace(place);
    const target = this.byGlyph.get(glyph) ?? null;
    return { name: name as PlaceName, way: WAYS.indexOf(name), target };
  }

  private speech(text: string, owner: LinkedEntity): (string | LinkedValue)[] {
    // Splitting puts each placeholder's name at an odd place.
    return text.split(PLACEHOLDER).map((piece, place) => {
      if (place % 2 === 0) return piece;
      const named = SAYABLE.includes(piece) ? { kind: piece } : { kind: "number", number: piece };
      return this.value(named, owner);
    });
  }

  private number(name: string | null | undefined, owner: LinkedEntity | null): LinkedNumber | null {
    if (!name) return null;
    const isIt = (number: LinkedNumber) => number.name === name;
    return required(owner?.numbers.find(isIt) ?? this.numbers.find(isIt));
  }

  private optionalValue(
    value: number | Expression | null | undefined,
    owner: LinkedEntity | null,
  ): LinkedValue | null {
    return value === null || value === undefined ? null : this.value(value, owner);
  }
}

function linkNumbers(numbers: readonly Declaration[] | undefined, own: boolean): LinkedNumber[] {
  return (numbers ?? []).map(({ name, least, most }, index) => {
    return { name, own, index, least: least ?? -LIMITS.number, most: most ?? LIMITS.number };
  });
}
