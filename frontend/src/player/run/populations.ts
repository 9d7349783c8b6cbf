import type { LinkedEntity } from "../../engine/program";
import type { World } from "../../engine/world";

const BLOCK_TICKS = 4096;

/** How many instances each entity had at every tick. Sixteen bits hold the largest population. */
export class Populations {
  /** In blocks, so that growing copies nothing. */
  private readonly blocks: Uint16Array[] = [];

  constructor(private readonly entities: readonly LinkedEntity[]) {}

  record(world: World): void {
    const number = Math.floor(world.tick / BLOCK_TICKS);
    const block = this.blocks[number] ?? new Uint16Array(BLOCK_TICKS * this.entities.length);
    this.blocks[number] = block;
    for (const entity of this.entities) {
      block[this.place(world.tick, entity)] = world.all(entity).length;
    }
  }

  count(tick: number, entity: LinkedEntity): number {
    return this.blocks[Math.floor(tick / BLOCK_TICKS)]?.[this.place(tick, entity)] ?? 0;
  }

  private place(tick: number, { number }: LinkedEntity): number {
    return (tick % BLOCK_TICKS) * this.entities.length + number;
  }
}
