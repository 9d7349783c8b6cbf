import type { Frame, Status } from "../api/types";
import { ACTION_STEPS, type Key } from "./actions";
import { followEdge } from "./conditions";
import { statusAfterTick } from "./ends";
import type { Program } from "./program";
import { initialStream, resolveSeed } from "./seed";
import { Stream } from "./stream";
import { tally, World } from "./world";

/** One run, a tick at a time. */
export class Simulation {
  status: Status = "running";
  turns = 0;

  private constructor(
    readonly world: World,
    /** It repeats this run, even if it was picked at random. */
    readonly seed: string,
  ) {}

  static start(program: Program, seed = program.fortress.seed): Simulation {
    const resolved = resolveSeed(seed);
    const world = new World(program, Stream.from(initialStream(resolved)));
    for (const { glyph, x, y } of program.fortress.instances) {
      world.create(program.entity(glyph), x, y);
    }
    return new Simulation(world, resolved);
  }

  /** An independent run that goes on from here. */
  copy(): Simulation {
    const twin = new Simulation(this.world.copy(), this.seed);
    twin.status = this.status;
    twin.turns = this.turns;
    return twin;
  }

  get needsKey(): boolean {
    return this.status === "running" && this.world.instances.some(({ node }) => node.played);
  }

  /** Run one tick, unless the run has ended. With no key, it is on autopilot. */
  step(key: Key | null = null): void {
    if (this.status !== "running") return;
    const { world } = this;
    world.tick++;
    world.events = [];
    const veterans = world.instances.slice();
    for (const me of veterans) {
      if (me.removed) continue;
      this.turns++;
      me.age++;
      me.stay++;
      tally(world.nodeTurns, me.node);
      ACTION_STEPS[me.node.action](world, me, key);
      if (!me.removed && !me.dying && !me.entity.alert) followEdge(world, me);
    }
    for (const me of veterans) if (me.dying && !me.removed) world.remove(me);
    for (const me of veterans) if (me.entity.alert && !me.removed) followEdge(world, me);
    world.instances = world.instances.filter((instance) => !instance.removed);
    if (world.events.length > 0) world.lastEventTick = world.tick;
    this.status = statusAfterTick(world);
  }

  frame(): Frame {
    return {
      tick: this.world.tick,
      status: this.status,
      needs_key: this.needsKey,
      instances: this.world.instances.map(({ id, entity, x, y, node }) => {
        return { id, glyph: entity.definition.glyph, x, y, node: node.number };
      }),
      events: this.world.events.map(({ kind, actor, x, y, target }) => {
        return { kind, actor: actor.id, x, y, target: target?.id ?? null };
      }),
    };
  }
}
