/** Which instances are shown on their way from one cell to the next. */
import type { Point } from "../../api/types";
import type { Instance, RunState } from "../../engine/runState";

export interface Glide {
  readonly instance: Instance;
  readonly from: Point;
}

/** Ticks that come faster are movement enough, and a glide would be a frame or two of smear. */
const MOST_TICKS_A_SECOND = 14;
/** In a larger crowd nobody is followed by eye, and drawing them all would cost frames. */
const MOST_GLIDES = 200;
const LONGEST_MS = 100;

/** Compares each tick that is shown with the one before. */
export class GlideFinder {
  private state: RunState | null = null;
  private tick = 0;
  private shownAt = Number.NEGATIVE_INFINITY;
  /** By lineage, so that one that transforms as it goes is still followed. */
  private readonly cells = new Map<number, number>();

  /** Null if this tick is already on show. `now` and the duration are in milliseconds. */
  next(state: RunState, now: number): { glides: Glide[]; duration: number } | null {
    // Going back, or to another run, gives another state.
    const isSameRun = state === this.state;
    if (isSameRun && state.tick === this.tick) return null;
    const gap = Math.min(now - this.shownAt, 1000 / (state.program.fortress.realtime || 1));
    const isSlow = gap >= 1000 / MOST_TICKS_A_SECOND;
    const glides = isSameRun && isSlow ? this.stepsIn(state) : [];
    this.state = state;
    this.tick = state.tick;
    this.shownAt = isSameRun ? now : Number.NEGATIVE_INFINITY;
    this.cells.clear();
    if (isSlow || !isSameRun) {
      for (const { lineage, cell } of state.instances) this.cells.set(lineage, cell);
    }
    return {
      glides: glides.length > MOST_GLIDES ? [] : glides,
      duration: Math.min(gap, LONGEST_MS),
    };
  }

  /** Neither a jump nor a wrap ends next to where it began. */
  private stepsIn({ instances, grid }: RunState): Glide[] {
    const glides: Glide[] = [];
    for (const instance of instances) {
      const cell = this.cells.get(instance.lineage) ?? instance.cell;
      if (cell === instance.cell) continue;
      const from = { x: grid.xOf(cell), y: grid.yOf(cell) };
      const reach = Math.max(Math.abs(instance.x - from.x), Math.abs(instance.y - from.y));
      if (reach === 1) glides.push({ instance, from });
    }
    return glides;
  }
}
