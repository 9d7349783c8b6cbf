import type { Key } from "../../engine/actions";
import type { Program } from "../../engine/program";
import type { Instance, World } from "../../engine/world";
import { type Breakpoint, firstHit, fits, keyOf } from "./breakpoints";
import { EVERYTHING, type Filter, within } from "./events";
import { Journal } from "./journal";
import { AUTOPILOT, type Input, type Moment } from "./moment";
import { type Replay, replayIn } from "./replay";
import { Subject } from "./subject";
import { Timeline } from "./timeline";

/** What was left behind by playing on from the past. */
interface Branch extends Omit<Replay, "seed"> {
  /** The last tick that it shares with the present one. */
  readonly fork: number;
  readonly assisted: boolean;
}

/** How many ticks a key may hurry the run along to reach one that takes it. */
export const MOST_HURRIED_TICKS = 20;

/** A run as a person watches, plays and rewinds it. It knows no screen and no clock. */
export class Playback {
  timeline: Timeline;
  now: Moment;
  journal: Journal;
  subject: Subject | null = null;
  breakpoints: readonly Breakpoint[] = [];
  autopilot = false;
  /** The keys to come are being shown to the player. */
  demonstrating = false;
  /** Some of its keys came from a link or a hint. */
  assisted = false;
  otherBranch: Branch | null = null;
  /** A tick that has not been seen yet, to which it runs as fast as it can. */
  destination: number | null = null;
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
    this.journal = new Journal(this.timeline, EVERYTHING, 0);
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

  get world(): World {
    return this.now.world;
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
    return this.running || this.destination !== null || !this.journal.complete;
  }

  /** The keys that have been taken so far. */
  get played(): string {
    return this.timeline.keys.slice(0, this.now.moves).join("");
  }

  get replay(): Replay {
    return { seed: this.timeline.seed, keys: [...this.timeline.keys], tick: this.now.tick };
  }

  /** Run the ticks that are due, or toward the destination, for as long as there is time. */
  work(due: number, hasTime: () => boolean): void {
    const [{ tick }, { complete }] = [this.now, this.journal];
    if (this.destination !== null) this.catchUp(this.destination, hasTime);
    else if (due === 0 && complete) return;
    for (let done = 0; done < due && this.running && (done === 0 || hasTime()); done++) {
      this.advance();
    }
    if (!complete) this.journal.readBack();
    if (!complete || this.now.tick !== tick || !this.busy) this.changed();
  }

  /** A key that comes early hurries the run to the tick that takes it, so taps are never lost. */
  press(key: Key): void {
    const wait = this.autopilot || this.destination !== null ? null : this.ticksUntilKey();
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
    this.filterLog(this.journal.filter);
  }

  /** To just before the last move or, with none, by a tick. */
  undo(): void {
    this.seek((this.timeline.tickOfMove(this.now.moves) ?? this.now.tick) - 1);
  }

  /** Go on by these keys, at the clock's pace. */
  perform(keys: readonly Input[]): void {
    this.branch();
    this.destination = null;
    this.timeline.keys = this.timeline.keys.concat(keys);
    this.demonstrating = this.assisted = true;
    this.paused = false;
    this.changed();
  }

  switchBranch(): void {
    const other = this.otherBranch;
    if (!other) return;
    this.seek(other.fork);
    this.otherBranch = null;
    this.branch();
    this.assisted = other.assisted;
    this.headFor(other);
  }

  setAutopilot(on: boolean): void {
    this.branch();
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
    this.journal = new Journal(this.timeline, filter, this.now.tick);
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
  }

  /** Go to the moment that a link's fragment names, if it names one. */
  follow(fragment: string): void {
    let replay: Replay | null;
    try {
      replay = replayIn(fragment);
    } catch (fault) {
      this.paused = true;
      this.reset();
      this.notice = (fault as Error).message;
      this.changed();
      return;
    }
    if (!replay) return;
    this.autopilot = false;
    this.reset(replay.seed);
    this.assisted = replay.keys.length > 0;
    this.headFor(replay);
    // A link to the very start of a game is one to watch.
    if (replay.tick === 0 && this.assisted) this.perform(replay.keys);
  }

  private restart(program: Program, seed: string): void {
    const { keys, end, seed: oldSeed } = this.timeline;
    // So that a slip of the finger, or an edit, costs none of the moves that were played.
    if (keys.length > 0) this.otherBranch = { fork: 0, keys, tick: end, assisted: this.assisted };
    this.timeline = new Timeline(program, seed);
    if (this.timeline.seed !== oldSeed) this.otherBranch = null;
    this.now = this.timeline.at(0);
    this.destination = null;
    this.demonstrating = this.assisted = false;
    this.notice = "";
    const { instances } = this.world;
    const same = instances.find(({ line }) => line === this.subject?.line) ?? instances[0];
    this.subject = this.subject && same ? new Subject(same) : null;
    this.filterLog(within(program, this.journal.filter));
  }

  private headFor({ keys, tick }: Omit<Replay, "seed">): void {
    this.timeline.keys = [...keys];
    this.paused = true;
    this.destination = tick;
    this.changed();
  }

  private catchUp(destination: number, hasTime: () => boolean): void {
    while (this.now.tick < destination && this.runTick()) if (!hasTime()) return;
    if (this.now.tick < destination) this.notice = "These keys do not reach that tick.";
    this.destination = null;
  }

  /** Make room for new keys, keeping any that were to come as the other branch. */
  private branch(): void {
    const { timeline, now } = this;
    this.demonstrating = false;
    if (timeline.keys.length === now.moves) return;
    if (timeline.end > now.tick) {
      const { keys, end } = timeline;
      this.otherBranch = { fork: now.tick, keys: [...keys], tick: end, assisted: this.assisted };
    }
    timeline.cut(now);
  }

  private ticksUntilKey(): number | null {
    if (this.now.ended) return null;
    if (this.now.simulation.needsKey) return 0;
    const scout = this.now.copy();
    for (let ticks = 1; ticks <= MOST_HURRIED_TICKS && scout.step([]); ticks++) {
      if (scout.simulation.needsKey) return ticks;
    }
    return null;
  }

  private advance(): void {
    const { now, timeline } = this;
    const unplanned = now.moves === timeline.keys.length && now.simulation.needsKey;
    if (unplanned && this.autopilot) timeline.keys.push(AUTOPILOT);
    const hit = this.runTick() ? firstHit(this.breakpoints, this.world) : null;
    this.notice = hit ? `Paused: ${hit.message}.` : "";
    if (!hit) return;
    this.paused = true;
    this.examine(hit.instance);
  }

  private runTick(): boolean {
    const { now, subject, timeline } = this;
    if (!(subject ? subject.step(now, timeline.keys) : now.step(timeline.keys))) return false;
    this.timeline.record(this.now);
    this.journal.note(this.world);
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
