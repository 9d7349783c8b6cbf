import type { LinkedNode } from "../../engine/program";
import type { Event, Instance, Witness, World } from "../../engine/world";
import { reasonFor } from "./reasons";

/** The edges of one node that were tried in one tick, in order. Only the last can have held. */
export interface Trial {
  readonly node: LinkedNode;
  readonly findings: { readonly held: boolean; readonly reason: string }[];
}

/** The instance under the X-ray, followed through time and through transforms. */
export class Subject {
  /** Null while it is not on the map. */
  instance: Instance | null;
  /** That of the last tick, if it tried any edge then. */
  trial: Trial | null = null;
  /** How it left the map, if that was seen. */
  fate: { readonly tick: number; readonly event: Event } | null = null;

  constructor(public lastSeen: Instance) {
    this.instance = lastSeen;
  }

  get line(): number {
    return this.lastSeen.line;
  }

  /** To be called before a tick is run, and `findIn` after it. */
  watch(world: World): void {
    this.trial = null;
    world.witness = this.witness;
  }

  findIn(world: World): void {
    world.witness = null;
    this.instance = world.instances.find(({ line }) => line === this.line) ?? null;
    this.lastSeen = this.instance ?? this.lastSeen;
    if (this.instance) {
      this.fate = null;
      return;
    }
    const event = world.events.find(
      ({ kind, actor, target }) =>
        (kind === "died" ? actor : kind === "took" ? target : null)?.line === this.line,
    );
    if (event) this.fate = { tick: world.tick, event };
    else if (this.fate && this.fate.tick > world.tick) this.fate = null;
  }

  private readonly witness: Witness = (world, me, edge, held) => {
    if (me.line !== this.line) return;
    this.trial ??= { node: me.node, findings: [] };
    this.trial.findings.push({ held, reason: reasonFor(world, me, edge) });
  };
}
