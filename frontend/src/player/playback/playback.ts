import type { Key } from "../../engine/actions";
import type { Program } from "../../engine/program";
import type { Instance, RunState } from "../../engine/runState";
import { type Breakpoint, firstHit, fits, keyOf } from "../debugging/breakpoints";
import { Subject } from "../debugging/subject";
import { AUTOPILOT, type Cursor, type Input } from "../timeline/cursor";
import { EventLog } from "../timeline/eventLog";
import { EVERYTHING, type Filter, within } from "../timeline/events";
import { type Replay, replayIn, shortfallOf } from "../timeline/replay";
import { Timeline } from "../timeline/timeline";
import { runOfLink, type SavedRun, withEarlier } from "./saved";

/** How many ticks a key may hurry the run along to reach one that takes it. */
export const MOST_HURRIED_TICKS = 20;

/** A run as a person watches, plays and rewinds it. It knows no screen and no clock. */
export class Playback {
  timeline: Timeline;
  now: Cursor;
  log: EventLog;
  subject: Subject | null = null;
  breakpoints: readonly Breakpoint[] = [];
  autopilot = false;
  /** The keys to come are being shown to the player. */
  demonstrating = false;
  /** The runs and branches that can be gone back to, latest first. */
  left: readonly SavedRun[] = [];
  /** A run that is being brought back, toward whose end it goes as fast as it can. */
  destination: SavedRun | null = null;
  /** Why it stopped, if that was not asked for. */
  notice = "";
  private revision = 0;
  private readonly listeners = new Set<() => void>();

  constructor(
    program: Program,
    public paused = false,
    /** In place of the fortress's own. */
    public chosenSeed: string | null = null,
  ) {
    this.timeline = new Timeline(program, chosenSeed ?? program.fortress.seed);
    this.now = this.timeline.at(0);
    this.log = new EventLog(this.timeline, EVERYTHING, 0);
  }

  /** For useSyncExternalStore, with `getRevision`. */
  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  getRevision = (): number => this.revision;

  get program(): Program {
    return this.timeline.program;
  }

  get state(): RunState {
    return this.now.state;
  }

  /** Whether only the player can move it on. */
  get waiting(): boolean {
    const keyless = this.now.moves === this.timeline.keys.length && !this.autopilot;
    return keyless && this.now.simulation.needsKey;
  }

  get running(): boolean {
    return !this.paused && !this.now.ended && !this.waiting;
  }

  /** Whether `work` has anything to do. */
  get busy(): boolean {
    return this.running || this.destination !== null || !this.log.complete;
  }

  /** The keys that have been taken so far. */
  get played(): string {
    return this.timeline.keys.slice(0, this.now.moves).join("");
  }

  /** Moves that were undone are no part of it. */
  get replay(): Replay {
    const { timeline, now } = this;
    return { seed: timeline.seed, keys: timeline.keys.slice(0, now.moves), tick: now.tick };
  }

  get saved(): SavedRun {
    const { seed, keys, borrowed, end } = this.timeline;
    const place = { tick: this.now.tick, end, paused: this.paused };
    return this.destination ?? { seed, keys: [...keys], borrowed, ...place };
  }

  /** Run the ticks that are due, or toward the destination, for as long as there is time. */
  work(due: number, hasTime: () => boolean): void {
    const { tick } = this.now;
    const { complete } = this.log;
    const { destination } = this;
    if (destination) this.catchUp(destination, hasTime);
    else if (due === 0 && complete) return;
    for (let done = 0; done < due && this.running && (done === 0 || hasTime()); done++) {
      this.advance();
    }
    if (!complete) this.log.readBack();
    if (destination || !complete || this.now.tick !== tick || !this.busy) this.changed();
  }

  /** A key that comes early hurries the run to the tick that takes it, so taps are never lost. */
  press(key: Key): void {
    if (this.autopilot || this.destination !== null) return;
    const wait = this.now.ticksUntilKey(MOST_HURRIED_TICKS);
    if (wait === null) return;
    this.branch();
    this.timeline.keys.push(key);
    this.paused = false;
    for (let tick = 0; tick <= wait && !this.paused; tick++) this.advance();
    this.changed();
  }

  /** Pause or go on; after the end, watch it again. */
  toggle(): void {
    const stopped = this.paused || this.now.ended;
    if (this.now.ended) this.seek(0);
    this.paused = !stopped;
    this.destination = null;
    this.notice = "";
    this.changed();
  }

  /** One tick, in which a player with no key skips. */
  step(): void {
    this.paused = true;
    this.destination = null;
    if (this.waiting) this.timeline.keys.push(".");
    this.advance();
    this.changed();
  }

  /** Pause at a tick that has been seen. */
  seek(tick: number): void {
    this.paused = true;
    this.destination = null;
    this.notice = "";
    this.revisit(Math.max(0, Math.min(tick, this.timeline.end)));
    this.filterLog(this.log.filter);
  }

  /** To just before the last move or, with none, by a tick. */
  undo(): void {
    this.seek((this.timeline.tickOfMove(this.now.moves) ?? this.now.tick) - 1);
  }

  /** To just before the move after the next or, with no moves, by a tick. */
  redo(): void {
    const { timeline, now } = this;
    const next = timeline.tickOfMove(now.moves + 2) ?? timeline.end + 1;
    this.seek(timeline.keys.length > 0 ? next - 1 : now.tick + 1);
  }

  /** Go on by the solver's keys, at the clock's pace. */
  perform(keys: readonly Input[]): void {
    this.branch();
    this.destination = null;
    this.timeline.borrow(keys);
    this.demonstrating = true;
    this.paused = false;
    this.changed();
  }

  /** Leave this run for another. */
  open(run: SavedRun): void {
    this.left = this.left.filter((other) => other !== run);
    this.restart(this.program, run.seed);
    this.timeline.keys = [...run.keys];
    this.timeline.borrowed = run.borrowed;
    this.paused = true;
    this.destination = run;
    this.changed();
  }

  setAutopilot(on: boolean): void {
    this.branch();
    this.destination = null;
    this.autopilot = on;
    this.changed();
  }

  /** Put an instance under the X-ray, or none. */
  examine(instance: Instance | null): void {
    this.subject = instance && new Subject(instance);
    // Its reasons come from running the last tick again.
    if (instance) this.revisit(this.now.tick);
    this.changed();
  }

  hasBreakpoint(point: Breakpoint): boolean {
    return this.breakpoints.some((other) => keyOf(other) === keyOf(point));
  }

  setBreakpoint(point: Breakpoint, on: boolean): void {
    const others = this.breakpoints.filter((other) => keyOf(other) !== keyOf(point));
    this.breakpoints = on ? [...others, point] : others;
    this.changed();
  }

  filterLog(filter: Filter): void {
    this.log = new EventLog(this.timeline, filter, this.now.tick);
    this.changed();
  }

  reset(seed = this.chosenSeed): void {
    this.chosenSeed = seed;
    this.restart(this.program, seed ?? this.program.fortress.seed);
  }

  /** Start an edited fortress. The seed in use is kept, so that only the edit shows. */
  load(program: Program): void {
    const { seed } = program.fortress;
    const same = seed === this.program.fortress.seed;
    if (!same) this.chosenSeed = null;
    this.breakpoints = this.breakpoints.filter((point) => fits(point, program));
    this.restart(program, same ? this.timeline.seed : seed);
    this.left = this.left.filter((run) => run.keys.length > 0 || run.seed !== this.timeline.seed);
  }

  /** Go to the moment that a link's fragment names, if it names one. */
  follow(fragment: string): void {
    let replay: Replay | null;
    try {
      replay = replayIn(fragment);
    } catch (error) {
      this.paused = true;
      this.reset();
      this.notice = (error as Error).message;
      this.changed();
      return;
    }
    if (!replay) return;
    this.autopilot = false;
    this.chosenSeed = replay.seed;
    this.open(runOfLink(replay));
  }

  private restart(program: Program, seed: string): void {
    // So that a slip of the finger, or an edit, costs nothing that was played or watched.
    this.left = withEarlier(this.left, this.saved);
    this.timeline = new Timeline(program, seed);
    this.now = this.timeline.at(0);
    this.destination = null;
    this.demonstrating = false;
    this.notice = "";
    const { instances } = this.state;
    const same = instances.find(({ lineage }) => lineage === this.subject?.lineage) ?? instances[0];
    this.subject = this.subject && same ? new Subject(same) : null;
    this.filterLog(within(program, this.log.filter));
  }

  private catchUp({ tick, end, paused }: SavedRun, hasTime: () => boolean): void {
    while (this.now.tick < end && this.runTick()) if (!hasTime()) return;
    if (this.now.tick > tick) this.seek(tick);
    if (this.now.tick < tick) this.notice = shortfallOf(this.now, tick);
    this.destination = null;
    this.paused = paused;
    this.demonstrating = !paused && this.now.moves < this.timeline.keys.length;
  }

  /** Make room for new keys, keeping any that were to come as a run that was left. */
  private branch(): void {
    this.demonstrating = false;
    if (this.timeline.keys.length === this.now.moves) return;
    this.left = withEarlier(this.left, this.saved);
    this.timeline.cut(this.now);
  }

  private advance(): void {
    const { now, timeline } = this;
    const unplanned = now.moves === timeline.keys.length && now.simulation.needsKey;
    if (unplanned && this.autopilot) timeline.keys.push(AUTOPILOT);
    const hit = this.runTick() ? firstHit(this.breakpoints, this.state) : null;
    this.notice = hit ? `Paused: ${hit.message}.` : "";
    if (!hit) return;
    this.paused = true;
    this.examine(hit.instance);
  }

  private runTick(): boolean {
    const { now, subject, timeline } = this;
    if (!(subject ? subject.step(now, timeline.keys) : now.step(timeline.keys))) return false;
    this.timeline.record(this.now);
    this.log.note(this.state);
    return true;
  }

  private revisit(tick: number): void {
    this.now = this.subject?.jumpTo(this.timeline, tick) ?? this.timeline.at(tick);
  }

  private changed(): void {
    this.revision++;
    for (const listener of this.listeners) listener();
  }
}
