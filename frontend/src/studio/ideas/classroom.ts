import type { Fortress, PlayedRun } from "../../api/types";
import { Program } from "../../engine/program";
import { isPlayable } from "../../model/machine";
import { present } from "../../model/present";
import { AUTOPILOT } from "../../player/run/moment";
import { Playback } from "../../player/run/playback";
import type { Timeline } from "../../player/run/timeline";
import { addBehaviour } from "../edits/behaviours";

/** The server's limits for one lesson. */
const MOST_KEYS = 5000;
const MOST_RUNS = 100;

/** They last as long as the draft stays as it is, so a slip that closes the dialog loses no play. */
const classrooms = new WeakMap<Fortress, Classroom[]>();

/** The runs in which one entity is played. Any entity can be, and starting again begins another. */
export class Classroom {
  readonly playback: Playback;
  /** Each run as it was last on show, and so without the moves that were undone. */
  private readonly played = new Map<Timeline, PlayedRun>();

  private constructor(fortress: Fortress) {
    this.playback = new Playback(new Program(fortress));
    this.playback.subscribe(() => {
      const { timeline, played } = this.playback;
      this.played.set(timeline, { seed: timeline.seed, inputs: played });
    });
  }

  static of(draft: Fortress, pupil: number): Classroom {
    const rooms = classrooms.get(draft) ?? [];
    classrooms.set(draft, rooms);
    const playable = isPlayable(present(draft.entities[pupil]));
    rooms[pupil] ??= new Classroom(
      playable ? draft : addBehaviour(draft, "be the player", pupil, pupil),
    );
    return rooms[pupil];
  }

  /** The latest, as far as they fit in a lesson. */
  get runs(): PlayedRun[] {
    let room = MOST_KEYS;
    const fitted = [...this.played.values()].reverse().map((run) => {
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
    this.playback.reset();
  }
}
