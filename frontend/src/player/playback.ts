import type { Key } from "../engine/actions";
import type { Program } from "../engine/program";
import { Simulation } from "../engine/simulation";
import type { Event } from "../engine/world";

export interface LogEntry {
  readonly number: number;
  readonly tick: number;
  readonly event: Event;
}

export const LOG_LENGTH = 200;
/** How many ticks a key may hurry the run along to reach one that takes it. */
export const MOST_HURRIED_TICKS = 20;

/** A run as a person watches or plays it. It knows no screen and no clock. */
export class Playback {
  simulation: Simulation;
  /** The latest events, oldest first. */
  log: LogEntry[] = [];
  keys = "";
  private revision = 0;
  private readonly listeners = new Set<() => void>();

  constructor(
    private program: Program,
    public paused = false,
  ) {
    this.simulation = Simulation.start(program);
  }

  /** For useSyncExternalStore, with `getRevision`. */
  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  getRevision = (): number => this.revision;

  get ended(): boolean {
    return this.simulation.status !== "running";
  }

  /** The clock has struck: run a tick, unless the run waits for something. */
  beat(): void {
    if (this.paused || this.ended || this.simulation.needsKey) return;
    this.step(null);
    this.changed();
  }

  /** A key that comes early hurries the run to the tick that takes it, so taps are never lost. */
  press(key: Key): void {
    const wait = this.ticksUntilKey();
    if (wait === null) return;
    for (let tick = 0; tick < wait; tick++) this.step(null);
    this.step(key);
    this.keys += key;
    this.paused = false;
    this.changed();
  }

  /** Pause or go on; after the end, play again. */
  toggle(): void {
    if (this.ended) {
      this.paused = false;
      this.reset();
    } else {
      this.paused = !this.paused;
      this.changed();
    }
  }

  reset(): void {
    this.restart(this.program.fortress.seed);
  }

  /** Start an edited fortress. A seed picked at random is kept, so that only the edit shows. */
  load(program: Program): void {
    const { seed } = program.fortress;
    const same = seed === this.program.fortress.seed;
    this.program = program;
    this.restart(same ? this.simulation.seed : seed);
  }

  private restart(seed: string): void {
    this.simulation = Simulation.start(this.program, seed);
    this.log = [];
    this.keys = "";
    this.changed();
  }

  private ticksUntilKey(): number | null {
    if (this.simulation.needsKey) return 0;
    const scout = this.simulation.copy();
    for (let ticks = 1; ticks <= MOST_HURRIED_TICKS; ticks++) {
      scout.step();
      if (scout.needsKey) return ticks;
    }
    return null;
  }

  private step(key: Key | null): void {
    this.simulation.step(key);
    const { tick, events } = this.simulation.world;
    const first = (this.log.at(-1)?.number ?? 0) + 1;
    const entries = events.map((event, offset) => ({ number: first + offset, tick, event }));
    this.log = this.log.concat(entries).slice(-LOG_LENGTH);
  }

  private changed(): void {
    this.revision++;
    for (const listener of this.listeners) listener();
  }
}
