import type { Fortress, PlayedRun } from "../../api/types";
import { Program } from "../../engine/program";
import { isPlayable } from "../../model/machine";
import { present } from "../../model/present";
import { Playback } from "../../player/run/playback";
import type { Timeline } from "../../player/run/timeline";
import { addBehaviour } from "../edits/behaviours";

/** The server's limits for one lesson. */
const [MOST_KEYS, MOST_RUNS] = [5000, 100];

/** They last as long as the draft stays as it is, so a slip that closes the dialog loses no play. */
const classrooms = new WeakMap<Fortress, Classroom[]>();

/** The runs in which one entity is played. Any entity can be, and starting again begins another. */
export class Classroom {
  readonly playback: Playback;
  private readonly earlier: PlayedRun[] = [];

  private constructor(fortress: Fortress) {
    this.playback = new Playback(new Program(fortress));
    let timeline = this.playback.timeline;
    this.playback.subscribe(() => {
      if (timeline !== this.playback.timeline) this.earlier.push(runOf(timeline));
      timeline = this.playback.timeline;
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
    const fitted = [runOf(this.playback.timeline), ...this.earlier.toReversed()].map((run) => {
      const inputs = run.inputs.slice(0, room);
      room -= inputs.length;
      return { ...run, inputs };
    });
    return fitted.filter(({ inputs }) => inputs).slice(0, MOST_RUNS);
  }

  forget(): void {
    this.playback.reset();
    this.earlier.length = 0;
    this.playback.reset();
  }
}

function runOf({ seed, keys }: Timeline): PlayedRun {
  return { seed, inputs: keys.join("") };
}
