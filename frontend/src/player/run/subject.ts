import type { LinkedNode } from "../../engine/program";
import type { Instance, Witness, World } from "../../engine/world";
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
  }

  private readonly witness: Witness = (world, me, edge, held) => {
    if (me.line !== this.line) return;
    this.trial ??= { node: me.node, findings: [] };
    this.trial.findings.push({ held, reason: reasonFor(world, me, edge) });
  };
}
