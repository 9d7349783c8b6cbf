import type { LinkedEntity } from "../../engine/linking/linked";
import type { RunState } from "../../engine/runState";

const BLOCK_TICKS = 4096;
/** The extremes of each such stretch are kept, so that a long run is quick to chart. */
const STRETCH_TICKS = 64;

export interface Extremes {
  readonly least: number;
  readonly greatest: number;
}

/** How many instances each entity had at every tick. Sixteen bits hold the largest population. */
export class Populations {
  /** In blocks, so that growing copies nothing. */
  private readonly blocks: Uint16Array[] = [];
  /** For each whole stretch, each entity's least count and then its greatest. */
  private readonly stretches: Uint16Array[] = [];

  constructor(private readonly entities: readonly LinkedEntity[]) {}

  record(state: RunState): void {
    const number = Math.floor(state.tick / BLOCK_TICKS);
    const block = this.blocks[number] ?? new Uint16Array(BLOCK_TICKS * this.entities.length);
    this.blocks[number] = block;
    for (const entity of this.entities) {
      block[this.place(state.tick, entity)] = state.all(entity).length;
    }
    if ((state.tick + 1) % STRETCH_TICKS === 0) this.sumUp(state.tick + 1 - STRETCH_TICKS);
  }

  count(tick: number, entity: LinkedEntity): number {
    return this.blocks[Math.floor(tick / BLOCK_TICKS)]?.[this.place(tick, entity)] ?? 0;
  }

  /** Over the ticks from `first` to `last`, which must have been recorded. */
  extremes(first: number, last: number, entity: LinkedEntity): Extremes {
    let least = Number.POSITIVE_INFINITY;
    let greatest = 0;
    for (let tick = first; tick <= last; ) {
      const whole = tick % STRETCH_TICKS === 0 && tick + STRETCH_TICKS - 1 <= last;
      const stretch = whole ? this.stretches[tick / STRETCH_TICKS] : undefined;
      least = Math.min(least, stretch?.[2 * entity.number] ?? this.count(tick, entity));
      greatest = Math.max(greatest, stretch?.[2 * entity.number + 1] ?? this.count(tick, entity));
      tick += stretch ? STRETCH_TICKS : 1;
    }
    return { least, greatest };
  }

  private sumUp(first: number): void {
    // Any that stand here are of a branch that was left.
    this.stretches.length = first / STRETCH_TICKS;
    const all = this.entities.map((one) => this.extremes(first, first + STRETCH_TICKS - 1, one));
    this.stretches.push(Uint16Array.from(all.flatMap(({ least, greatest }) => [least, greatest])));
  }

  private place(tick: number, { number }: LinkedEntity): number {
    return (tick % BLOCK_TICKS) * this.entities.length + number;
  }
}
