/**
 * Keeps the runs of a lesson through a reload, in the tab's own storage. They are filed by the game
 * that they were played in, since a draft that has not been edited has no lasting id.
 */

import type { Fortress, PlayedRun } from "../../../api/types";
import { type Run, runFromJson, runToJson } from "../../../engine/run";
import { levelsOf } from "../../../model/map";
import { fingerprintOf } from "../../../player/storage/fingerprint";
import { readStored, writeStored } from "../../../ui/browser/storage";

const INPUTS = /^[UDLR.XA]+$/;

export class PracticeStorage {
  private readonly name: string;
  private readonly levels: number;

  constructor(draft: Fortress) {
    this.name = `teaching.${fingerprintOf(draft)}`;
    this.levels = levelsOf(draft).length;
  }

  /** Those in which one entity was played. `learner` is its number in the cast. */
  read(learner: number): Run[] {
    const runs = readStored(this.name, "sessionStorage")[learner];
    const stored = Array.isArray(runs) ? runs.filter(isRun).map(runFromJson) : [];
    return stored.filter(
      ({ level }) => Number.isInteger(level) && level >= 1 && level <= this.levels,
    );
  }

  write(learner: number, runs: readonly Run[]): void {
    const byLearner = readStored(this.name, "sessionStorage");
    writeStored(this.name, { ...byLearner, [learner]: runs.map(runToJson) }, "sessionStorage");
  }
}

function isRun(run: Partial<PlayedRun> | null): boolean {
  return typeof run?.seed === "string" && typeof run.inputs === "string" && INPUTS.test(run.inputs);
}
