import { Budget } from "../../engine/budget";
import type { Event, RunState } from "../../engine/runState";
import { type Filter, passes } from "./events";
import type { Timeline } from "./timeline";

export interface LogLine {
  readonly tick: number;
  /** Its place among the events of its tick. */
  readonly place: number;
  readonly event: Event;
}

export const LOG_LENGTH = 100;

/** The latest events up to a tick. None are stored: earlier ones are found by running again. */
export class EventLog {
  #lines: readonly LogLine[] = [];
  #gaveUp = false;

  constructor(
    private readonly timeline: Timeline,
    readonly filter: Filter,
    /** The last tick that has not been looked at. */
    private unread: number,
  ) {
    this.readBack();
  }

  /** Oldest first. */
  get lines(): readonly LogLine[] {
    return this.#lines;
  }

  /** Whether earlier ticks took too long to run again. */
  get gaveUp(): boolean {
    return this.#gaveUp;
  }

  get complete(): boolean {
    return this.gaveUp || this.unread === 0 || this.lines.length >= LOG_LENGTH;
  }

  /** To be told of each tick as it is run. */
  note(state: RunState): void {
    const lines = this.linesOf(state);
    if (lines.length > 0) this.#lines = [...this.lines, ...lines].slice(-LOG_LENGTH);
  }

  /** Look through the latest unread segment that may hold anything. */
  readBack(): void {
    const { timeline } = this;
    while (!this.complete) {
      const last = this.unread;
      const segment = timeline.segmentAt(last - 1);
      this.unread = segment.start.tick;
      if (!timeline.mayHold(segment, this.filter)) continue;
      const found: LogLine[] = [];
      const cursor = segment.start.copy();
      const budget = new Budget();
      while (cursor.tick < last && cursor.step(timeline.run, budget)) {
        found.push(...this.linesOf(cursor.state));
      }
      if (cursor.stopped) {
        this.#gaveUp = true;
        return;
      }
      this.#lines = [...found.slice(-LOG_LENGTH), ...this.lines].slice(-LOG_LENGTH);
      return;
    }
  }

  private linesOf({ tick, events }: RunState): LogLine[] {
    const lines: LogLine[] = [];
    for (let place = events.length - 1; place >= 0 && lines.length < LOG_LENGTH; place--) {
      const event = events[place];
      if (event && passes(event, this.filter)) lines.push({ tick, place, event });
    }
    return lines.reverse();
  }
}
