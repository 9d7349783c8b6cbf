import type { Frame, Status } from "../api/types";
import { ACTION_STEPS } from "./actions";
import { followEdge } from "./conditions";
import { statusAfterTick } from "./ends";
import type { Program } from "./program";
import { type Key, newRun, type Run } from "./run";
import { RunState, tally } from "./runState";
import { initialStream, resolveSeed } from "./seed";
import { Stream } from "./stream";

/** One run, a tick at a time. */
export class Simulation {
  status: Status = "running";
  turns = 0;

  private constructor(
    readonly state: RunState,
    /** It repeats this run, even if it was picked at random. */
    readonly seed: string,
  ) {}

  /** At tick 0. The run's keys are for the caller to give, a tick at a time. */
  static start(program: Program, run: Run = newRun(program.fortress.seed)): Simulation {
    const resolved = resolveSeed(run.seed);
    const state = new RunState(program, Stream.from(initialStream(resolved)));
    for (const { glyph, x, y } of program.fortress.instances) {
      state.create(program.entity(glyph), x, y);
    }
    return new Simulation(state, resolved);
  }

  /** An independent run that goes on from here. */
  copy(): Simulation {
    const twin = new Simulation(this.state.copy(), this.seed);
    twin.status = this.status;
    twin.turns = this.turns;
    return twin;
  }

  get needsKey(): boolean {
    return this.status === "running" && this.state.instances.some(({ node }) => node.played);
  }

  /** Run one tick, unless the run has ended. With no key, it is on autopilot. */
  step(key: Key | null = null): void {
    if (this.status !== "running") return;
    const { state } = this;
    state.tick++;
    state.events = [];
    const turnOrder = state.instances.slice();
    for (const me of turnOrder) {
      if (me.removed) continue;
      this.turns++;
      me.age++;
      me.stay++;
      tally(state.nodeTurns, me.node);
      ACTION_STEPS[me.node.action](state, me, key);
      if (!me.removed && !me.dying && !me.entity.alert) followEdge(state, me);
    }
    for (const me of turnOrder) if (me.dying && !me.removed) state.remove(me);
    for (const me of turnOrder) if (me.entity.alert && !me.removed) followEdge(state, me);
    state.instances = state.instances.filter((instance) => !instance.removed);
    if (state.events.length > 0) state.lastEventTick = state.tick;
    this.status = statusAfterTick(state);
  }

  frame(): Frame {
    return {
      tick: this.state.tick,
      status: this.status,
      needs_key: this.needsKey,
      instances: this.state.instances.map(({ id, entity, x, y, node }) => {
        return { id, glyph: entity.definition.glyph, x, y, node: node.number };
      }),
      events: this.state.events.map(({ kind, actor, x, y, target }) => {
        return { kind, actor: actor.id, x, y, target: target?.id ?? null };
      }),
    };
  }
}
