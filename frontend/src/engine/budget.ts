/** How long a page may be kept from answering. */
const LONGEST_WAIT_MS = 500;
/** For what nobody asked for, such as a preview. */
export const BRIEF_WAIT_MS = 150;

/** Being stopped for time is no end of the run. */
export const TOO_SLOW = "This fortress's rules take too long to run here";

export class OutOfTime extends Error {}

/** Time for one tick, or for several that share it. It runs from when it is first looked at. */
export class Budget {
  private deadline: number | null = null;

  constructor(
    private readonly milliseconds = LONGEST_WAIT_MS,
    private readonly clock = () => performance.now(),
  ) {}

  isSpent(): boolean {
    const now = this.clock();
    this.deadline ??= now + this.milliseconds;
    return now > this.deadline;
  }
}
