import { type Run, runUpTo } from "../../engine/run";
import type { Cursor } from "./cursor";
import type { Timeline } from "./timeline";

/** Moves a cursor on the playhead's behalf, so as to see what happens on the way. */
export interface Tracer {
  step(cursor: Cursor, run: Run): boolean;
  jumpTo(timeline: Timeline, tick: number): Cursor;
}

/** What a chart needs of a run. */
export type PastRun = Pick<Timeline, "history" | "end">;

/** A shorter run, as between two edits, is not worth comparing with. */
const LEAST_TICKS_COMPARED = 10;

/** The timeline that is on show, and the place in it. */
export class Playhead {
  #timeline: Timeline;
  #now: Cursor;
  #runBefore: PastRun | null = null;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
    this.#now = timeline.at(0);
  }

  get timeline(): Timeline {
    return this.#timeline;
  }

  get now(): Cursor {
    return this.#now;
  }

  /** The last one of this level that was left. */
  get runBefore(): PastRun | null {
    return this.#runBefore;
  }

  /** As far as it has been played: moves that were undone are no part of it. */
  get run(): Run {
    return runUpTo(this.timeline.run, this.now.moves, this.now.tick);
  }

  get hasKeysAhead(): boolean {
    return this.now.moves < this.timeline.run.keys.length;
  }

  get hasSettingsAhead(): boolean {
    return this.timeline.run.settings.some(([tick]) => tick > this.now.tick);
  }

  /** Whether the next tick needs a key that the run does not have yet. */
  get lacksKey(): boolean {
    return !this.hasKeysAhead && this.now.simulation.needsKey;
  }

  forgetRunBefore(): void {
    this.#runBefore = null;
  }

  load(timeline: Timeline): void {
    const { history, end, program } = this.timeline;
    if (program.levelNumber !== timeline.program.levelNumber) this.forgetRunBefore();
    else if (end >= LEAST_TICKS_COMPARED) this.#runBefore = { history, end };
    this.#timeline = timeline;
    this.#now = timeline.at(0);
  }

  /** Returns false if no tick could be run. */
  step(tracer: Tracer | null): boolean {
    const { now, timeline } = this;
    const stepped = tracer ? tracer.step(now, timeline.run) : now.step(timeline.run);
    if (stepped) timeline.record(now);
    return stepped;
  }

  jumpTo(tick: number, tracer: Tracer | null): void {
    this.#now = tracer ? tracer.jumpTo(this.timeline, tick) : this.timeline.at(tick);
  }
}
