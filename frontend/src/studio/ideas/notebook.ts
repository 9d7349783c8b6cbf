/**
 * Keeps the runs of a lesson through a reload, in the tab's own storage. They are filed by the game
 * that they were played in, since a draft that has not been edited has no lasting id.
 */
import type { Fortress, PlayedRun } from "../../api/types";
import { fingerprintOf } from "../../player/fingerprint";
import { recall, remember } from "../../ui/storage";

const INPUTS = /^[UDLR.A]+$/;

export class Notebook {
  private readonly name: string;

  constructor(draft: Fortress) {
    this.name = `teaching.${fingerprintOf(draft)}`;
  }

  /** Those in which one entity was played. `pupil` is its number in the cast. */
  read(pupil: number): PlayedRun[] {
    const runs = recall(this.name, "sessionStorage")[pupil];
    return Array.isArray(runs) ? runs.filter(isRun) : [];
  }

  write(pupil: number, runs: readonly PlayedRun[]): void {
    const pages = recall(this.name, "sessionStorage");
    remember(this.name, { ...pages, [pupil]: runs }, "sessionStorage");
  }
}

function isRun(run: Partial<PlayedRun> | null): boolean {
  return typeof run?.seed === "string" && typeof run.inputs === "string" && INPUTS.test(run.inputs);
}
