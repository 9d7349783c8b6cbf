import { Budget, TOO_SLOW } from "../../engine/budget";
import { AUTOPILOT, firstMoves, type Input, type Key, SKIP } from "../../engine/run";
import type { RunState } from "../../engine/runState";
import type { Changes } from "../../ui/changes";
import { watch } from "../debugging/breakpoints";
import type { Inspector } from "../debugging/inspector";
import type { Playhead } from "../timeline/playhead";
import { shortfallOf } from "../timeline/replay";
import type { EarlierRuns } from "./earlierRuns";
import { HeldKeys } from "./heldKeys";
import type { SavedRun } from "./savedRun";

/** How many ticks a key may hurry the run along to reach one that takes it. */
export const MOST_HURRIED_TICKS = 20;

/** In real time, so many taps may wait for their ticks. More would lag behind the hand. */
const MOST_QUEUED_KEYS = 8;

const NOT_STARTED = `${TOO_SLOW}, so it could not start.`;

/** Moves the playhead: playing, pausing, seeking and taking keys. A clock drives it through `work`. */
export class Transport {
  /** In real time, a tick that has no tap waiting takes one of these. */
  readonly held = new HeldKeys();
  private readonly watchers = new Set<(state: RunState) => void>();
  #touched = false;
  #paused: boolean;
  /** What a tick takes if no key has been pressed. With none, the run waits for one. */
  #defaultKey: Input | null = null;
  /** While a real-time game is under way, the keys that wait for their ticks. */
  #queue: Key[] | null = null;
  #demonstrating = false;
  #destination: SavedRun | null = null;
  #notice = "";

  constructor(
    private readonly playhead: Playhead,
    private readonly inspector: Inspector,
    private readonly earlier: EarlierRuns,
    private readonly changes: Changes,
    paused: boolean,
  ) {
    this.#paused = paused;
  }

  get paused(): boolean {
    return this.#paused;
  }

  get autopilot(): boolean {
    return this.#defaultKey === AUTOPILOT;
  }

  /** The keys to come are being shown to the player. */
  get demonstrating(): boolean {
    return this.#demonstrating;
  }

  /** Whether someone has set this run going, by a key or a button. */
  get touched(): boolean {
    return this.#touched;
  }

  get isRealTime(): boolean {
    return Boolean(this.playhead.timeline.program.fortress.realtime);
  }

  /** Whether a real-time game is going on without waiting for its player. */
  get underWay(): boolean {
    return this.#queue !== null && this.running;
  }

  /** A run that is being brought back, toward whose end it goes as fast as it can. */
  get destination(): SavedRun | null {
    return this.#destination;
  }

  /** Why it stopped, if that was not asked for. */
  get notice(): string {
    return this.playhead.now.simulation.started ? this.#notice : NOT_STARTED;
  }

  /** Whether only the player can move it on. */
  get waiting(): boolean {
    return this.#defaultKey === null && this.#queue === null && this.playhead.lacksKey;
  }

  get running(): boolean {
    return !this.paused && !this.playhead.now.ended && !this.waiting;
  }

  /** Whether `work` has anything to do. */
  get busy(): boolean {
    return this.running || this.destination !== null || !this.inspector.log.complete;
  }

  /** The run as it stands, or as it will once it has been brought back. */
  save(): SavedRun {
    if (this.destination) return this.destination;
    const { run, borrowed, end } = this.playhead.timeline;
    const copy = firstMoves(run, run.keys.length);
    return { run: copy, borrowed, end, tick: this.playhead.now.tick, paused: this.paused };
  }

  /** Be told of each tick that is played, but of none on the way to another. Returns how to stop. */
  watch(watcher: (state: RunState) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Run the ticks that are due, or toward the destination, for as long as there is time. */
  work(due: number, hasTime: () => boolean): void {
    const { destination, playhead, inspector } = this;
    const startTick = playhead.now.tick;
    const readsLog = !inspector.log.complete;
    if (!destination && !readsLog && due === 0) return;
    if (destination) this.catchUp(destination, hasTime);
    for (let done = 0; done < due && this.running; done++) {
      if (done > 0 && !hasTime()) break;
      this.advance();
    }
    if (readsLog) inspector.log.readBack();
    const moved = playhead.now.tick !== startTick;
    if (destination || readsLog || moved || !this.busy) this.changes.announce();
  }

  /** A key that comes early hurries the run to the tick that takes it, so taps are never lost. */
  press(key: Key): void {
    // After a tick that was stopped, each tap would hold the page up again.
    if (this.autopilot || this.destination || this.playhead.now.stopped) return;
    this.#touched = true;
    if (this.isRealTime) {
      this.enqueue(key);
      return;
    }
    const wait = this.playhead.now.ticksUntilKey(MOST_HURRIED_TICKS);
    if (wait === null) return;
    this.branch();
    this.playhead.timeline.addKey(key);
    this.#paused = false;
    const budget = new Budget();
    for (let tick = 0; tick <= wait && !this.paused; tick++) {
      if (tick > 0 && budget.isSpent()) break;
      this.advance();
    }
    this.changes.announce();
  }

  /** What had been seen after this tick is kept as an earlier run. */
  setSlider(name: string, value: number): void {
    const { playhead } = this;
    const { timeline, now } = playhead;
    if (now.ended || this.destination) return;
    if (now.tick < timeline.end || playhead.hasKeysAhead || playhead.hasSettingsAhead) this.fork();
    timeline.addSetting(name, value);
    this.changes.announce();
  }

  /** Go on by the solver's keys, at the clock's pace. */
  perform(keys: readonly Input[]): void {
    this.branch();
    this.playhead.timeline.borrow(keys);
    this.#demonstrating = true;
    this.#touched = true;
    this.#paused = false;
    this.changes.announce();
  }

  setAutopilot(on: boolean): void {
    this.branch();
    this.#defaultKey = on ? AUTOPILOT : null;
    this.changes.announce();
  }

  /** Without branching, for when this run is about to be left as it is. */
  stopAutopilot(): void {
    if (this.autopilot) this.#defaultKey = null;
  }

  /** Pause or go on; after the end, watch it again. */
  toggle(): void {
    const { ended } = this.playhead.now;
    if (ended) this.seek(0);
    this.#paused = !this.paused;
    this.#touched = true;
    this.#queue = this.isRealTime && !this.paused && this.playhead.lacksKey ? [] : null;
    this.#destination = null;
    this.#notice = "";
    this.changes.announce();
  }

  pause(notice = ""): void {
    this.#paused = true;
    this.#queue = null;
    this.#destination = null;
    this.#notice = notice;
    this.changes.announce();
  }

  /** One tick, in which a player with no key skips. */
  step(): void {
    if (this.waiting) this.playhead.timeline.addKey(SKIP);
    this.advance();
    this.pause(this.notice);
  }

  /** Pause at a tick that has been seen. */
  seek(tick: number): void {
    const { playhead, inspector } = this;
    const seen = Math.max(0, Math.min(tick, playhead.timeline.end));
    playhead.jumpTo(seen, inspector.subject);
    inspector.filterLog(inspector.log.filter);
    this.pause();
    // Slow ticks are caught up with a few at a time.
    if (playhead.now.tick < seen) this.#destination = { ...this.save(), tick: seen, end: seen };
  }

  /** To just before the last move or, with none, by a tick. */
  undo(): void {
    const { timeline, now } = this.playhead;
    const lastMove = timeline.tickOfMove(now.moves) ?? now.tick;
    this.seek(lastMove - 1);
  }

  /** To just before the move after the next or, with no moves, by a tick. */
  redo(): void {
    const { timeline, now } = this.playhead;
    const afterNext = timeline.tickOfMove(now.moves + 2) ?? timeline.end + 1;
    this.seek(timeline.run.keys.length > 0 ? afterNext - 1 : now.tick + 1);
  }

  /** The playhead has a new timeline. If that is a saved run's, `work` will catch up with it. */
  restart(destination: SavedRun | null): void {
    this.#destination = destination;
    this.#touched = false;
    this.#queue = null;
    this.#demonstrating = false;
    this.#notice = "";
    if (destination) this.#paused = true;
  }

  /** The first key sets the game going. */
  private enqueue(key: Key): void {
    if (this.playhead.now.ended) return;
    const queue = this.#queue ?? [];
    this.branch();
    if (queue.length < MOST_QUEUED_KEYS) queue.push(key);
    this.#queue = queue;
    this.#paused = false;
    this.changes.announce();
  }

  private catchUp({ tick, end, paused }: SavedRun, hasTime: () => boolean): void {
    const { playhead } = this;
    while (playhead.now.tick < end) {
      if (!this.runTick()) break;
      if (!hasTime()) return;
    }
    // A tick that was stopped for time has given the destination up.
    if (!this.destination) return;
    this.#destination = null;
    if (playhead.now.tick > tick) this.seek(tick);
    if (this.destination) return;
    if (playhead.now.tick < tick) this.#notice = shortfallOf(playhead.now, tick);
    this.#paused = paused;
    this.#demonstrating = !paused && playhead.hasKeysAhead;
  }

  /** Make room for new keys, keeping any that were to come as an earlier run. */
  private branch(): void {
    const { playhead } = this;
    if (playhead.hasKeysAhead) this.fork();
    this.#demonstrating = false;
    this.#destination = null;
    this.#queue = null;
  }

  private fork(): void {
    this.earlier.add(this.save());
    this.playhead.timeline.cut(this.playhead.now);
  }

  /** One tick, which pauses the run if it sets off a breakpoint. */
  private advance(): void {
    const { playhead, inspector } = this;
    if (playhead.lacksKey) {
      const key = this.#queue ? (this.#queue.shift() ?? this.held.next()) : this.#defaultKey;
      if (key) playhead.timeline.addKey(key);
    }
    this.#notice = "";
    const firstHit = watch(inspector.breakpoints, playhead.now.state);
    if (!this.runTick()) return;
    for (const watcher of this.watchers) watcher(playhead.now.state);
    const hit = firstHit();
    if (!hit) return;
    if (hit.instance) inspector.examine(hit.instance);
    this.pause(`Paused: ${hit.message}.`);
  }

  private runTick(): boolean {
    const { playhead, inspector } = this;
    const stepped = playhead.step(inspector.subject);
    if (stepped) inspector.log.note(playhead.now.state);
    if (playhead.now.stopped)
      this.pause(`${TOO_SLOW}, so it is paused at tick ${playhead.now.tick}.`);
    return stepped;
  }
}
