import type { Instance } from "../../engine/runState";
import type { Changes } from "../../ui/changes";
import { EventLog } from "../timeline/eventLog";
import { EVERYTHING, type Filter, within } from "../timeline/events";
import type { Playhead } from "../timeline/playhead";
import { type Breakpoint, fits, keyOf } from "./breakpoints";
import { Subject } from "./subject";

/** What is being looked into as a run goes on: the X-ray's subject, the log and the breakpoints. */
export class Inspector {
  #subject: Subject | null = null;
  #log: EventLog;
  #breakpoints: readonly Breakpoint[] = [];

  constructor(
    private readonly playhead: Playhead,
    private readonly changes: Changes,
  ) {
    this.#log = new EventLog(playhead.timeline, EVERYTHING, 0);
  }

  get subject(): Subject | null {
    return this.#subject;
  }

  get log(): EventLog {
    return this.#log;
  }

  get breakpoints(): readonly Breakpoint[] {
    return this.#breakpoints;
  }

  /** Put an instance under the X-ray, or none. */
  examine(instance: Instance | null): void {
    this.#subject = instance && new Subject(instance);
    // Its reasons come from running the last tick again.
    if (instance) this.playhead.jumpTo(this.playhead.now.tick, this.subject);
    this.changes.announce();
  }

  filterLog(filter: Filter): void {
    const { timeline, now } = this.playhead;
    this.#log = new EventLog(timeline, filter, now.tick);
    this.changes.announce();
  }

  hasBreakpoint(point: Breakpoint): boolean {
    return this.breakpoints.some((other) => keyOf(other) === keyOf(point));
  }

  setBreakpoint(point: Breakpoint, on: boolean): void {
    const others = this.breakpoints.filter((other) => keyOf(other) !== keyOf(point));
    this.#breakpoints = on ? [...others, point] : others;
    this.changes.announce();
  }

  /** The playhead has a new timeline, perhaps of an edited fortress. Keep what still applies. */
  carryOver(): void {
    const { program, instances } = this.playhead.now.state;
    this.#breakpoints = this.breakpoints.filter((point) => fits(point, program));
    if (this.subject) {
      const { lineage } = this.subject;
      const successor = instances.find((one) => one.lineage === lineage) ?? instances[0];
      this.#subject = successor ? new Subject(successor) : null;
    }
    this.filterLog(within(program, this.log.filter));
  }
}
