import type { Point } from "../../api/types";
import type { LinkedEntity, LinkedNode } from "../../engine/program";
import type { Event, Instance, World } from "../../engine/world";
import type { Input, Moment } from "./moment";
import { type Finding, findingFor } from "./reasons";
import type { Timeline } from "./timeline";

/** The edges of one node that were tried in one tick, in order. Only the last can have held. */
export interface Trial {
  readonly entity: LinkedEntity;
  readonly node: LinkedNode;
  /** Where the subject stood, from which it may since have been pushed. */
  readonly cell: Point;
  readonly findings: Finding[];
}

/** How an instance left the map. */
interface Fate {
  readonly tick: number;
  readonly event: Event;
  /** As it was by then, after any transforms. */
  readonly instance: Instance;
}

/** The instance under the X-ray, followed through time and through transforms. */
export class Subject {
  /** Null while it is not on the map. */
  instance: Instance | null;
  /** That of the last tick, if it tried any edge then. */
  trial: Trial | null = null;
  fate: Fate | null = null;

  constructor(public lastSeen: Instance) {
    this.instance = lastSeen;
  }

  get line(): number {
    return this.lastSeen.line;
  }

  /** Run one tick, noting each edge that it tries. Returns false if no tick could be run. */
  step(moment: Moment, keys: readonly Input[]): boolean {
    let trial: Trial | null = null;
    moment.world.witness = (world, me, edge, held) => {
      if (me.line !== this.line) return;
      trial ??= { entity: me.entity, node: me.node, cell: { x: me.x, y: me.y }, findings: [] };
      trial.findings.push(findingFor(world, me, edge, held));
    };
    const stepped = moment.step(keys);
    moment.world.witness = null;
    if (!stepped) return false;
    this.trial = trial;
    this.findIn(moment.world);
    return true;
  }

  /** The moment at a tick, with all that an unbroken run would have shown of the subject. */
  jumpTo(timeline: Timeline, tick: number): Moment {
    const moment = timeline.at(Math.max(0, tick - 1));
    this.trial = null;
    this.fate = this.hasLeft(moment.world) ? this.fateBy(timeline, moment.tick) : null;
    this.findIn(moment.world);
    if (tick > 0) this.step(moment, timeline.keys);
    return moment;
  }

  private findIn(world: World): void {
    this.instance = world.instances.find(({ line }) => line === this.line) ?? null;
    if (!this.instance) this.fate ??= this.fateIn(world);
    this.lastSeen = this.instance ?? this.fate?.instance ?? this.lastSeen;
  }

  private hasLeft(world: World): boolean {
    return this.line < world.nextId && !world.instances.some(({ line }) => line === this.line);
  }

  /** Only the chapter in which it left is run again. */
  private fateBy(timeline: Timeline, tick: number): Fate | null {
    let { start } = timeline.chapterAt(tick);
    while (start.tick > 0 && this.hasLeft(start.world)) {
      start = timeline.chapterAt(start.tick - 1).start;
    }
    const moment = start.copy();
    while (!this.hasLeft(moment.world) && moment.tick < tick && moment.step(timeline.keys));
    return this.fateIn(moment.world);
  }

  private fateIn({ tick, events }: World): Fate | null {
    for (const event of events) {
      const { kind, actor, target } = event;
      const instance = kind === "died" ? actor : kind === "took" ? target : null;
      if (instance?.line === this.line) return { tick, event, instance };
    }
    return null;
  }
}
