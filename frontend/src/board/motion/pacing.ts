const TICK_MS = 160;
/** A preview rests so many times as long as it worked, which leaves the page most of its time. */
const REST_FOR_WORK = 4;
/** A frame that takes longer is felt in scrolling and typing. One may be a hiccup. */
const SLOW_FRAME_MS = 50;
const MOST_SLOW_FRAMES = 3;

/** Keeps what runs unasked to a small share of the page's time. */
export class Pacing {
  private slowFrames = 0;

  /** The wait before the next frame, or null if it is too slow to go on. */
  restAfter(workedMs: number): number | null {
    this.slowFrames = workedMs > SLOW_FRAME_MS ? this.slowFrames + 1 : 0;
    if (this.slowFrames >= MOST_SLOW_FRAMES) return null;
    return Math.max(TICK_MS - workedMs, REST_FOR_WORK * workedMs);
  }
}
