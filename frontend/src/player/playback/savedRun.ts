import type { Run } from "../../engine/run";
import type { Borrowed } from "../timeline/borrowed";

/** All that it takes to bring a run back. */
export interface SavedRun {
  /** Its keys may reach past `tick`, as after an undo. */
  readonly run: Run;
  readonly borrowed: readonly Borrowed[];
  readonly tick: number;
  /** The last tick that has been seen. */
  readonly end: number;
  readonly paused: boolean;
}
