import { AUTOPILOT, type Run } from "../../engine/run";
import type { RunState } from "../../engine/runState";
import type { Simulation } from "../../engine/simulation";

/** All of a run is kept, to go back to, so it must stop somewhere. */
export const MOST_TICKS = 1_000_000;

/** A place in a run. It goes on from there by the run's keys. */
export class Cursor {
  #moves: number;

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

  copy(): Cursor {
    return new Cursor(this.simulation.copy(), this.moves);
  }

  /** Null if no key is taken within so many ticks. */
  ticksUntilKey(most: number): number | null {
    if (this.ended) return null;
    if (this.simulation.needsKey) return 0;
    const { simulation } = this.copy();
    for (let ticks = 1; ticks <= most && this.tick + ticks <= MOST_TICKS; ticks++) {
      simulation.step();
      if (simulation.needsKey) return ticks;
    }
    return null;
  }

  /** Returns false if the run has ended, or needs a key that is not there. */
  step({ keys }: Run): boolean {
    if (this.ended) return false;
    const key = this.simulation.needsKey ? keys[this.moves] : null;
    if (key === undefined) return false;
    if (key !== null) this.#moves++;
    this.simulation.step(key === AUTOPILOT ? null : key);
    return true;
  }
}
