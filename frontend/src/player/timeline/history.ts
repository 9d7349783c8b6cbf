import type { Program } from "../../engine/program";
import type { RunState } from "../../engine/runState";
import { required } from "../../model/required";

const BLOCK_TICKS = 4096;
/** The extremes of each such stretch are kept, so that a long run is quick to chart. */
const STRETCH_TICKS = 64;

export interface Extremes {
  readonly least: number;
  readonly greatest: number;
}

/** One quantity at every tick. */
export class Track {
  /** In blocks, so that growing copies nothing. */
  private readonly blocks: (Uint16Array | Int32Array)[] = [];
  /** For each whole stretch, its least value and then its greatest. */
  private readonly stretches: number[] = [];

  constructor(private readonly Block: typeof Uint16Array | typeof Int32Array) {}

  record(tick: number, value: number): void {
    const number = Math.floor(tick / BLOCK_TICKS);
    const block = this.blocks[number] ?? new this.Block(BLOCK_TICKS);
    this.blocks[number] = block;
    block[tick % BLOCK_TICKS] = value;
    if ((tick + 1) % STRETCH_TICKS === 0) this.sumUp(tick + 1 - STRETCH_TICKS);
  }

  at(tick: number): number {
    return this.blocks[Math.floor(tick / BLOCK_TICKS)]?.[tick % BLOCK_TICKS] ?? 0;
  }

  /** Over the ticks from `first` to `last`, which must have been recorded. */
  extremes(first: number, last: number): Extremes {
    let least = Number.POSITIVE_INFINITY;
    let greatest = Number.NEGATIVE_INFINITY;
    for (let tick = first; tick <= last; ) {
      const place = (2 * tick) / STRETCH_TICKS;
      const whole = tick % STRETCH_TICKS === 0 && tick + STRETCH_TICKS - 1 <= last;
      const isSummed = whole && place < this.stretches.length;
      least = Math.min(least, isSummed ? required(this.stretches[place]) : this.at(tick));
      greatest = Math.max(greatest, isSummed ? required(this.stretches[place + 1]) : this.at(tick));
      tick += isSummed ? STRETCH_TICKS : 1;
    }
    return { least, greatest };
  }

  private sumUp(first: number): void {
    // Any that stand here are of a branch that was left.
    this.stretches.length = (2 * first) / STRETCH_TICKS;
    const { least, greatest } = this.extremes(first, first + STRETCH_TICKS - 1);
    this.stretches.push(least, greatest);
  }
}

/** Each entity's count and each world number, at every tick of a run. */
export class History {
  /** By glyph. Sixteen bits hold the largest population. */
  readonly counts: ReadonlyMap<string, Track>;
  /** By name. */
  readonly numbers: ReadonlyMap<string, Track>;

  constructor({ fortress, numbers }: Program) {
    this.counts = new Map(fortress.entities.map(({ glyph }) => [glyph, new Track(Uint16Array)]));
    this.numbers = new Map(numbers.map(({ name }) => [name, new Track(Int32Array)]));
  }

  record(state: RunState): void {
    const { tick, program } = state;
    for (const entity of program.entities) {
      this.counts.get(entity.definition.glyph)?.record(tick, state.all(entity).length);
    }
    for (const { name, index } of program.numbers) {
      this.numbers.get(name)?.record(tick, required(state.numbers[index]));
    }
  }
}
