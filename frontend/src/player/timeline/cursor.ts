import { Budget } from "../../engine/budget";
import { AUTOPILOT, type Run } from "../../engine/run";
import type { RunState } from "../../engine/runState";
import type { Simulation } from "../../engine/simulation";

/** All of a run is kept, to go back to, so it must stop somewhere. */
export const MOST_TICKS = 1_000_000;

/** A place in a run. It goes on from there by the run's keys. */
export class Cursor {
  #moves: number;
  #stopped = false;

  constructor(
    readonly simulation: Simulation,
    moves = 0,
  ) {
    this.#moves = moves;
  }

  /** How many of the keys it has taken. */
  get moves(): number {
    return this.#moves;
  }

  get state(): RunState {
    return this.simulation.state;
  }

  get tick(): number {
    return this.state.tick;
  }

  get ended(): boolean {
    return this.simulation.status !== "running" || this.tick >= MOST_TICKS;
  }

  /** Whether its start, or the last tick that it tried, was stopped for time. */
  get stopped(): boolean {
    return this.#stopped || !this.simulation.started;
  }

  copy(): Cursor {
    return new Cursor(this.simulation.copy(), this.moves);
  }

  /** Null if no key is taken within so many ticks, or if finding out takes too long. */
  ticksUntilKey(most: number): number | null {
    if (this.ended) return null;
    if (this.simulation.needsKey) return 0;
    const { simulation } = this.copy();
    const budget = new Budget();
    for (let ticks = 1; ticks <= most && this.tick + ticks <= MOST_TICKS; ticks++) {
      if (!simulation.stepWithin(budget)) return null;
      if (simulation.needsKey) return ticks;
    }
    return null;
  }

  /** Returns false if the run has ended, needs a key that is not there, or is stopped for time. */
  step({ keys, settings }: Run, budget = new Budget()): boolean {
    this.#stopped = false;
    if (this.ended) return false;
    const key = this.simulation.needsKey ? keys[this.moves] : null;
    if (key === undefined) return false;
    for (const [tick, name, value] of settings) {
      if (tick === this.tick) this.simulation.set(name, value);
    }
    this.#stopped = !this.simulation.stepWithin(budget, key === AUTOPILOT ? null : key);
    if (key !== null && !this.#stopped) this.#moves++;
    return !this.#stopped;
  }
}
