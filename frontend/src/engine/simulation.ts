import type { Frame, Status } from "../api/types";
import { required } from "../model/required";
import { Budget, OutOfTime } from "./budget";
import { statusAfterTick } from "./ends";
import { FACINGS } from "./grid";
import type { LinkedNumber } from "./linking/linked";
import type { Program } from "./program";
import { type Key, newRun, type Run } from "./run";
import type { RunState } from "./runState";
import { initialStream, resolveSeed } from "./seed";
import { drawnState, emptyState, populate } from "./start";
import { Stream } from "./stream";
import { runTick } from "./tick";
import { assign } from "./values";

/** An earlier state and the keys since, from which a tick that was stopped is undone. */
interface Checkpoint {
  readonly state: RunState;
  readonly keys: (Key | null)[];
}

/** Some milliseconds: quick to run again, and long enough for the copying to cost little. */
const WORK_BETWEEN_CHECKPOINTS = 1_000_000;

/** One run, a tick at a time. */
export class Simulation {
  status: Status = "running";
  turns = 0;
  #state: RunState;
  #checkpoint: Checkpoint | null = null;

  private constructor(
    state: RunState,
    /** It repeats this run, even if it was picked at random. */
    readonly seed: string,
    /** False if its start was stopped for time. It then only shows the level, and takes no step. */
    readonly started: boolean,
  ) {
    this.#state = state;
  }

  /** At tick 0 of the run's level. Its keys and settings are for the caller to give in time. */
  static start(
    program: Program,
    run: Run = newRun(program.fortress.seed, program.levelNumber),
    budget = new Budget(),
  ): Simulation {
    const seed = resolveSeed(run.seed);
    const state = emptyState(program.atLevel(run.level), Stream.from(initialStream(seed)));
    for (const [name, value] of run.starts) state.numbers[program.number(name).index] = value;
    const started = finishes(state, budget, () => populate(state));
    return new Simulation(started ? state : drawnState(state.program), seed, started);
  }

  /** It changes in place, but is replaced when a tick is stopped. */
  get state(): RunState {
    return this.#state;
  }

  /** An independent run that goes on from here. */
  copy(): Simulation {
    const twin = new Simulation(this.state.copy(), this.seed, this.started);
    twin.status = this.status;
    twin.turns = this.turns;
    return twin;
  }

  get needsKey(): boolean {
    return this.status === "running" && this.state.instances.some(({ node }) => node.played);
  }

  /** Set a slider, to a value within its range. */
  set(name: string, value: number): void {
    assign(this.state, null, this.state.program.number(name), value);
    this.#checkpoint = null;
  }

  /** Run one tick, however long it takes, unless the run has ended. No key is autopilot. */
  step(key: Key | null = null): void {
    if (this.status !== "running" || !this.started) return;
    this.turns += runTick(this.state, key);
    this.status = statusAfterTick(this.state);
    this.#checkpoint?.keys.push(key);
  }

  /** Returns false if the tick was stopped for time, which leaves the run as it was before. */
  stepWithin(budget: Budget, key: Key | null = null): boolean {
    if (!this.started) return false;
    const { state, turns } = this;
    if (!this.#checkpoint || state.work - this.#checkpoint.state.work > WORK_BETWEEN_CHECKPOINTS) {
      this.#checkpoint = { state: state.copy(), keys: [] };
    }
    const checkpoint = this.#checkpoint;
    if (finishes(state, budget, () => this.step(key))) return true;
    for (const earlier of checkpoint.keys) runTick(checkpoint.state, earlier);
    this.#state = checkpoint.state;
    this.#checkpoint = null;
    this.turns = turns;
    return false;
  }

  frame(): Frame {
    const { tick, instances, events, numbers, program } = this.state;
    return {
      tick,
      status: this.status,
      needs_key: this.needsKey,
      instances: instances.map(({ id, entity, x, y, node, facing, numbers: own }) => ({
        id,
        glyph: entity.definition.glyph,
        x,
        y,
        node: node.number,
        facing: required(FACINGS[facing]),
        numbers: byName(entity.numbers, own),
      })),
      events: events.map(({ kind, actor, x, y, target, text }) => {
        return { kind, actor: actor.id, x, y, target: target?.id ?? null, text };
      }),
      numbers: byName(program.numbers, numbers),
    };
  }
}

function finishes(state: RunState, budget: Budget, work: () => void): boolean {
  state.budget = budget;
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof OutOfTime) return false;
    throw error;
  } finally {
    state.budget = null;
  }
}

function byName(numbers: readonly LinkedNumber[], values: readonly number[]) {
  return Object.fromEntries(numbers.map(({ name, index }) => [name, required(values[index])]));
}
