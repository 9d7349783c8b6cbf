import type { Fortress } from "../../../api/types";
import { Program } from "../../../engine/program";
import { AUTOPILOT, firstMoves, isSameRun, type Run } from "../../../engine/run";
import { Playback } from "../../../player/playback/playback";
import type { Timeline } from "../../../player/timeline/timeline";
import { castAsPlayer } from "./casting";
import { PracticeStorage } from "./practiceStorage";

/** The server's limits for one lesson. */
const MOST_KEYS = 5000;
const MOST_RUNS = 100;

/** They last as long as the draft stays as it is, so a slip that closes the dialog loses no play. */
let open: {
  readonly draft: Fortress;
  readonly level: number;
  readonly practices: Practice[];
} | null = null;

/** The runs in which one entity is played. Any entity can be, and starting again begins another. */
export class Practice {
  readonly playback: Playback;
  /** Each run as it was last on show, and so without the moves that were undone. */
  private readonly played = new Map<Timeline, Run>();
  /** Those from before a reload or an edit, the latest first. */
  private earlier: Run[];

  private constructor(draft: Fortress, learner: number, level: number) {
    const storage = new PracticeStorage(draft);
    this.earlier = storage.read(learner);
    this.playback = new Playback(new Program(castAsPlayer(draft, learner), level));
    this.playback.changes.subscribe(() => {
      const { timeline, run } = this.playback;
      // A lesson is a level, a seed and keys, and so could not repeat such a run.
      if (run.settings.length > 0) return;
      const known = this.played.get(timeline);
      if (known && isSameRun(known, run)) return;
      this.played.set(timeline, run);
      storage.write(learner, this.runs);
    });
  }

  static of(draft: Fortress, learner: number, level = 1): Practice {
    if (open?.draft !== draft || open.level !== level) open = { draft, level, practices: [] };
    open.practices[learner] ??= new Practice(draft, learner, level);
    return open.practices[learner];
  }

  /** The latest, as far as they fit in a lesson. */
  get runs(): Run[] {
    const latestFirst = [...this.played.values()].reverse().concat(this.earlier);
    const fitted: Run[] = [];
    let keysLeft = MOST_KEYS;
    for (const run of latestFirst) {
      const part = firstMoves(run, keysLeft);
      if (part.keys.length > 0) fitted.push(part);
      keysLeft -= part.keys.length;
    }
    return fitted.slice(0, MOST_RUNS);
  }

  /** How many of those are the player's own. Nothing is learnt from autopilot. */
  get keys(): number {
    return this.runs.flatMap((run) => run.keys).filter((key) => key !== AUTOPILOT).length;
  }

  forget(): void {
    this.played.clear();
    this.earlier = [];
    this.playback.reset();
  }
}
