import type { Fortress, PlayedRun } from "../../../api/types";
import { Program } from "../../../engine/program";
import { isPlayable } from "../../../model/machine";
import { required } from "../../../model/required";
import { Playback } from "../../../player/playback/playback";
import { AUTOPILOT } from "../../../player/timeline/cursor";
import type { Timeline } from "../../../player/timeline/timeline";
import { addBehaviour } from "../../edits/entities/behaviours";
import { PracticeStorage } from "./practiceStorage";

/** The server's limits for one lesson. */
const MOST_KEYS = 5000;
const MOST_RUNS = 100;

/** They last as long as the draft stays as it is, so a slip that closes the dialog loses no play. */
let open: { readonly draft: Fortress; readonly practices: Practice[] } | null = null;

/** The runs in which one entity is played. Any entity can be, and starting again begins another. */
export class Practice {
  readonly playback: Playback;
  /** Each run as it was last on show, and so without the moves that were undone. */
  private readonly played = new Map<Timeline, PlayedRun>();
  /** Those from before a reload or an edit, the latest first. */
  private earlier: PlayedRun[];

  private constructor(draft: Fortress, learner: number) {
    const playable = isPlayable(required(draft.entities[learner]));
    const fortress = playable ? draft : addBehaviour(draft, "be the player", learner, learner);
    const storage = new PracticeStorage(draft);
    this.earlier = storage.read(learner);
    this.playback = new Playback(new Program(fortress));
    this.playback.subscribe(() => {
      const { timeline, played } = this.playback;
      if (this.played.get(timeline)?.inputs === played) return;
      this.played.set(timeline, { seed: timeline.seed, inputs: played });
      storage.write(learner, this.runs);
    });
  }

  static of(draft: Fortress, learner: number): Practice {
    if (open?.draft !== draft) open = { draft, practices: [] };
    open.practices[learner] ??= new Practice(draft, learner);
    return open.practices[learner];
  }

  /** The latest, as far as they fit in a lesson. */
  get runs(): PlayedRun[] {
    let room = MOST_KEYS;
    const latestFirst = [...this.played.values()].reverse().concat(this.earlier);
    const fitted = latestFirst.map((run) => {
      const inputs = run.inputs.slice(0, room);
      room -= inputs.length;
      return { ...run, inputs };
    });
    return fitted.filter(({ inputs }) => inputs).slice(0, MOST_RUNS);
  }

  /** How many of those are the player's own. Nothing is learnt from autopilot. */
  get keys(): number {
    const inputs = this.runs.map((run) => run.inputs).join("");
    return inputs.replaceAll(AUTOPILOT, "").length;
  }

  forget(): void {
    this.played.clear();
    this.earlier = [];
    this.playback.reset();
  }
}
