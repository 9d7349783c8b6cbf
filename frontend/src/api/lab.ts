/** The lab's calls. */
import { answerOf, client } from "./http";
import { type Search, search } from "./streams";
import type { Chart, CreaturesPicture, CreaturesRun, Species, TagPicture, TagRun } from "./types";

export interface FrameRequest<LabRun> {
  run: LabRun;
  step: number;
  frames: number;
  every: number;
  watch: number | null;
}

export type FetchFrames<LabRun, Picture> = (
  request: FrameRequest<LabRun>,
) => Search<{ frames: Picture[]; charts: Chart[] }>;

export const fetchTagFrames: FetchFrames<TagRun, TagPicture> = (body) =>
  search((how) => answerOf(client.POST("/api/v1/lab/tag/frames", { ...how, body })));

export const fetchCreaturesFrames: FetchFrames<CreaturesRun, CreaturesPicture> = (body) =>
  search((how) => answerOf(client.POST("/api/v1/lab/creatures/frames", { ...how, body })));

export function collectSpecies(run: CreaturesRun, step: number): Search<Species> {
  const body = { run, step };
  return search((how) => answerOf(client.POST("/api/v1/lab/creatures/species", { ...how, body })));
}
