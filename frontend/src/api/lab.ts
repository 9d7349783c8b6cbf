/** The lab's calls. */
import { answerOf, client } from "./client";
import { type Search, search } from "./streams";
import type { Chart, CreaturesPicture, CreaturesRun, Species, TagPicture, TagRun } from "./types";

export interface Shot<Run> {
  run: Run;
  step: number;
  frames: number;
  every: number;
  watch: number | null;
}

export type Film<Run, Picture> = (
  shot: Shot<Run>,
) => Search<{ frames: Picture[]; charts: Chart[] }>;

export const filmTag: Film<TagRun, TagPicture> = (body) =>
  search((how) => answerOf(client.POST("/api/v1/lab/tag/frames", { ...how, body })));

export const filmCreatures: Film<CreaturesRun, CreaturesPicture> = (body) =>
  search((how) => answerOf(client.POST("/api/v1/lab/creatures/frames", { ...how, body })));

export function collectSpecies(run: CreaturesRun, step: number): Search<Species> {
  const body = { run, step };
  return search((how) => answerOf(client.POST("/api/v1/lab/creatures/species", { ...how, body })));
}
