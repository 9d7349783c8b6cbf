import type { Fortress, PlayedRun } from "../../api/types";
import { Program } from "../../engine/program";
import { isPlayable } from "../../model/machine";
import { present } from "../../model/present";
import { AUTOPILOT } from "../../player/run/moment";
import { Playback } from "../../player/run/playback";
import type { Timeline } from "../../player/run/timeline";
import { addBehaviour } from "../edits/behaviours";
import { Notebook } from "./notebook";

/** The server's limits for one lesson. */
const MOST_KEYS = 5000;
const MOST_RUNS = 100;

/** They last as long as the draft stays as it is, so a slip that closes the dialog loses no play. */
let open: { readonly draft: Fortress; readonly rooms: Classroom[] } | null = null;

/** The runs in which one entity is played. Any entity can be, and starting again begins another. */
export class Classroom {
  readonly playback: Playback;
  /** Each run as it was last on show, and so without the moves that were undone. */
  private readonly played = new Map<Timeline, PlayedRun>();
  /** Those from before a reload or an edit, the latest first. */
  private earlier: PlayedRun[];

  private constructor(draft: Fortress, pupil: number) {
    const playable = isPlayable(present(draft.entities[pupil]));
    const fortress = playable ? draft : addBehaviour(draft, "be the player", pupil, pupil);
    const notebook = new Notebook(draft);
    this.earlier = notebook.read(pupil);
    this.playback = new Playback(new Program(fortress));
    this.playback.subscribe(() => {
      const { timeline, played } = this.playback;
      if (this.played.get(timeline)?.inputs === played) return;
      this.played.set(timeline, { seed: timeline.seed, inputs: played });
      notebook.write(pupil, this.runs);
    });
  }

  static of(draft: Fortress, pupil: number): Classroom {
    if (open?.draft !== draft) open = { draft, rooms: [] };
    open.rooms[pupil] ??= new Classroom(draft, pupil);
    return open.rooms[pupil];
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
