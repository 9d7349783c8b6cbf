import type { Entity, Fortress, GoalTerm } from "../api/types";
import { exits } from "../model/machine";
import { populationCap } from "../model/map";
import { listens } from "../model/phrases";
import { required } from "../model/required";
import { type ActionName, actionOf, type ConditionName, type GoalName } from "../model/vocabulary";

/** An entity with its glyphs and numbers resolved into references. */
export interface LinkedEntity {
  readonly number: number;
  readonly definition: Entity;
  readonly solid: boolean;
  readonly alert: boolean;
  readonly nodes: LinkedNode[];
}

export interface LinkedNode {
  readonly number: number;
  /** Its place among the nodes of the whole fortress. */
  readonly serial: number;
  readonly action: AutomaticAction;
  /** Whether the player's key gives the direction. */
  readonly played: boolean;
  /** Its own entity, if the action takes no target. */
  readonly target: LinkedEntity;
  /** In the order in which they are tried. */
  readonly edges: LinkedEdge[];
}

export interface LinkedEdge {
  readonly number: number;
  readonly serial: number;
  readonly condition: ConditionName;
  readonly target: LinkedEntity;
  readonly n: number;
  readonly destination: LinkedNode;
}

export type LinkedTerm =
  | { readonly kind: "ticks"; readonly n: number }
  | {
      readonly kind: Exclude<GoalName, "ticks">;
      readonly target: LinkedEntity;
      readonly on: LinkedEntity;
    };

export type AutomaticAction = Exclude<ActionName, `play_${string}`>;

/** A valid fortress made ready to run. Runs share it and never write to it. */
export class Program {
  readonly width: number;
  readonly height: number;
  readonly classic: boolean;
  readonly entities: readonly LinkedEntity[];
  readonly win: readonly LinkedTerm[];
  readonly lose: readonly LinkedTerm[];
  readonly playable: boolean;
  nodeCount = 0;
  edgeCount = 0;
  private readonly byGlyph: Map<string, LinkedEntity>;

  constructor(readonly fortress: Fortress) {
    this.width = required(fortress.map[0]).length;
    this.height = fortress.map.length;
    this.classic = fortress.rules === "classic";
    this.entities = fortress.entities.map((definition, number) => {
      return { number, definition, solid: definition.solid, alert: definition.alert, nodes: [] };
    });
    this.byGlyph = new Map(this.entities.map((entity) => [entity.definition.glyph, entity]));
    for (const entity of this.entities) {
      this.linkNodes(entity);
      this.linkEdges(entity);
    }
    this.playable = this.entities.some((entity) => entity.nodes.some((node) => node.played));
    this.win = fortress.win.map((term) => this.linkTerm(term));
    this.lose = fortress.lose.map((term) => this.linkTerm(term));
  }

  get populationCap(): number {
    return populationCap(this.fortress);
  }

  entity(glyph: string): LinkedEntity {
    return required(this.byGlyph.get(glyph));
  }

  private linkNodes(entity: LinkedEntity): void {
    for (const [number, node] of entity.definition.nodes.entries()) {
      const { action, target } = node;
      entity.nodes.push({
        number,
        serial: this.nodeCount,
        action: (actionOf(node).plays ?? action) as AutomaticAction,
        played: listens(node),
        target: target === null ? entity : this.entity(target),
        edges: [],
      });
      this.nodeCount++;
    }
  }

  private linkEdges(entity: LinkedEntity): void {
    for (const number of exits(entity.definition).flat()) {
      const { source, destination, condition, target, n } = required(
        entity.definition.edges[number],
      );
      required(entity.nodes[source]).edges.push({
        number,
        serial: this.edgeCount,
        condition: condition as ConditionName,
        target: target === null ? entity : this.entity(target),
        n: n ?? 0,
        destination: required(entity.nodes[destination]),
      });
      this.edgeCount++;
    }
  }

  private linkTerm(term: GoalTerm): LinkedTerm {
    const kind = term.kind as GoalName;
    if (kind === "ticks") return { kind, n: required(term.n) };
    const target = this.entity(required(term.target));
    return { kind, target, on: term.on === null ? target : this.entity(term.on) };
  }
}
