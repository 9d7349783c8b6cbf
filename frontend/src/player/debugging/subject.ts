import type { Point } from "../../api/types";
import { Budget } from "../../engine/budget";
import type { LinkedEntity, LinkedNode } from "../../engine/linking/linked";
import type { Run } from "../../engine/run";
import type { Event, Instance, RunState } from "../../engine/runState";
import { Wording } from "../../model/wording";
import type { Cursor } from "../timeline/cursor";
import { OWN_ENDS } from "../timeline/events";
import type { Timeline } from "../timeline/timeline";
import { type Finding, findingFor } from "./reasons";

/** The parts of whenever rules, and of one node's edges, that were tried in one tick, in order. */
export interface Trial {
  readonly tick: number;
  readonly entity: LinkedEntity;
  readonly node: LinkedNode;
  /** Where the subject stood, from which it may since have been pushed. */
  readonly cell: Point;
  readonly findings: Finding[];
}

/** The tick that is asked for, and the one before, which may hold its reason. */
const TICKS_WATCHED = 2;

/** How an instance left the map. */
interface Removal {
  readonly tick: number;
  readonly event: Event;
  /** As it was by then, after any transforms. */
  readonly instance: Instance;
}

/** The instance under the X-ray, followed through time and through transforms. */
export class Subject {
  #instance: Instance | null;
  #lastSeen: Instance;
  #trial: Trial | null = null;
  #removal: Removal | null = null;

  constructor(instance: Instance) {
    this.#instance = instance;
    this.#lastSeen = instance;
  }

  /** Null while it is not on the map. */
  get instance(): Instance | null {
    return this.#instance;
  }

  get lastSeen(): Instance {
    return this.#lastSeen;
  }

  /** That of the last tick or, if it died or changed before trying any rule, of the one that led there. */
  get trial(): Trial | null {
    return this.#trial;
  }

  get removal(): Removal | null {
    return this.#removal;
  }

  get lineage(): number {
    return this.lastSeen.lineage;
  }

  /** Run one tick, noting each rule that it tries. Returns false if no tick could be run. */
  step(cursor: Cursor, run: Run): boolean {
    let trial: Trial | null = null;
    const wording = new Wording(cursor.state.program.fortress.entities);
    cursor.state.observer = (state, me, rule, part, held) => {
      if (me.lineage !== this.lineage) return;
      const { entity, node, x, y } = me;
      trial ??= { tick: state.tick, entity, node, cell: { x, y }, findings: [] };
      trial.findings.push(findingFor(rule, { state, me, part, held, wording }));
    };
    const stepped = cursor.step(run);
    cursor.state.observer = null;
    if (cursor.stopped) this.findIn(cursor.state);
    if (!stepped) return false;
    this.#trial = trial ?? this.trialThatLedTo(cursor.state);
    this.findIn(cursor.state);
    return true;
  }

  /** A cursor at a tick, with all that an unbroken run would have shown of the subject. */
  jumpTo(timeline: Timeline, tick: number): Cursor {
    const cursor = timeline.at(Math.max(0, tick - TICKS_WATCHED));
    this.#trial = null;
    this.#removal = this.hasLeft(cursor.state) ? this.removalBy(timeline, cursor.tick) : null;
    this.findIn(cursor.state);
    for (let done = 0; done < Math.min(tick, TICKS_WATCHED); done++) {
      if (!this.step(cursor, timeline.run)) break;
    }
    return cursor;
  }

  /** A node's actions are done a tick after the edge to it is followed. */
  private trialThatLedTo({ tick, events }: RunState): Trial | null {
    if (this.trial?.tick !== tick - 1) return null;
    const ended = events.some(
      ({ kind, actor }) => actor.lineage === this.lineage && OWN_ENDS.includes(kind),
    );
    return ended ? this.trial : null;
  }

  private findIn(state: RunState): void {
    this.#instance = state.instances.find(({ lineage }) => lineage === this.lineage) ?? null;
    if (!this.instance) this.#removal ??= this.removalIn(state);
    this.#lastSeen = this.instance ?? this.removal?.instance ?? this.lastSeen;
  }

  private hasLeft(state: RunState): boolean {
    return (
      this.lineage < state.nextId &&
      !state.instances.some(({ lineage }) => lineage === this.lineage)
    );
  }

  /** Only the segment in which it left is run again. */
  private removalBy(timeline: Timeline, tick: number): Removal | null {
    let { start } = timeline.segmentAt(tick);
    while (start.tick > 0 && this.hasLeft(start.state)) {
      start = timeline.segmentAt(start.tick - 1).start;
    }
    const cursor = start.copy();
    const budget = new Budget();
    while (!this.hasLeft(cursor.state) && cursor.tick < tick) {
      if (!cursor.step(timeline.run, budget)) break;
    }
    return this.removalIn(cursor.state);
  }

  private removalIn({ tick, events }: RunState): Removal | null {
    for (const event of events) {
      const instance = removedBy(event);
      if (instance?.lineage === this.lineage) return { tick, event, instance };
    }
    return null;
  }
}

function removedBy({ kind, actor, target }: Event): Instance | null {
  if (kind === "died") return actor;
  return kind === "took" ? target : null;
}
