import type { Event, World } from "../../engine/world";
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
export class Journal {
  /** Oldest first. */
  lines: readonly LogLine[] = [];

  constructor(
    private readonly timeline: Timeline,
    readonly filter: Filter,
    /** The last tick that has not been looked at. */
    private unread: number,
  ) {
    this.readBack();
  }

  get complete(): boolean {
    return this.unread === 0 || this.lines.length >= LOG_LENGTH;
  }

  /** To be told of each tick as it is run. */
  note(world: World): void {
    const lines = this.linesOf(world);
    if (lines.length > 0) this.lines = [...this.lines, ...lines].slice(-LOG_LENGTH);
  }

  /** Look through the latest unread chapter that may hold anything. */
  readBack(): void {
    const { timeline } = this;
    while (!this.complete) {
      const last = this.unread;
      const chapter = timeline.chapterAt(last - 1);
      this.unread = chapter.start.tick;
      if (!timeline.mayHold(chapter, this.filter)) continue;
      const found: LogLine[] = [];
      const moment = chapter.start.copy();
      while (moment.tick < last && moment.step(timeline.keys)) {
        found.push(...this.linesOf(moment.world));
      }
      this.lines = [...found.slice(-LOG_LENGTH), ...this.lines].slice(-LOG_LENGTH);
      return;
    }
  }

  private linesOf({ tick, events }: World): LogLine[] {
    const lines: LogLine[] = [];
    for (let place = events.length - 1; place >= 0 && lines.length < LOG_LENGTH; place--) {
      const event = events[place];
      if (event && passes(event, this.filter)) lines.push({ tick, place, event });
    }
    return lines.reverse();
  }
}
