import type { Key } from "../../engine/actions";
import type { RunState } from "../../engine/runState";
import type { Simulation } from "../../engine/simulation";

/** In place of a key, for a tick that was left to autopilot. */
export const AUTOPILOT = "A";
export type Input = Key | typeof AUTOPILOT;

/** All of a run is kept, to go back to, so it must stop somewhere. */
export const MOST_TICKS = 1_000_000;

/** A place in a run. It goes on from there by the run's keys. */
export class Cursor {
  constructor(
    readonly simulation: Simulation,
    /** How many of the keys it has taken. */
    public moves = 0,
  ) {}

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
    const scout = this.copy();
    for (let ticks = 1; ticks <= most && scout.step([]); ticks++) {
      if (scout.simulation.needsKey) return ticks;
    }
    return null;
  }

  /** Returns false if the run has ended, or needs a key that is not there. */
  step(keys: readonly Input[]): boolean {
    if (this.ended) return false;
    const key = this.simulation.needsKey ? keys[this.moves] : null;
    if (key === undefined) return false;
    if (key !== null) this.moves++;
    this.simulation.step(key === AUTOPILOT ? null : key);
    return true;
  }
}
