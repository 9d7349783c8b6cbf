import { expect, test } from "vitest";
import type { CreaturesPicture, CreaturesRun, TagRun } from "../api/types";
import { caption } from "./creatures/wording";
import { howProgramsSpread } from "./tag/wording";

test.each<[TagRun["settings"], string]>([
  [{}, "when it makes a catch, and a prey when it survives for long enough. 20% of copies mutate."],
  [{ survival_reward: 0 }, "a catch, and a caught prey takes another's program."],
  [{ selection: false }, "With selection off, the one to copy is picked at random."],
  [{ mutation: 0 }, "Every copy is exact."],
])("what is said of copying follows %o", (changed, said) => {
  const settings = { selection: true, survival_reward: 150, mutation: 0.2, ...changed };
  expect(howProgramsSpread({ seed: "1", settings })).toContain(said);
});

test.each<[CreaturesRun["settings"], string]>([
  [{ staging: 30 }, "Mating is allowed by step 24,000."],
  [{ staging: 5000 }, "Mating is allowed after generation 5,000."],
  [{ staging: 0 }, "They can mate now"],
  [{ staging: 0, selection: false }, "If all die, life restarts from any five."],
])("the creatures' caption follows %o", (changed, said) => {
  const picture = {
    generation: 1,
    steps_since_reload: 0,
    may_mate: !changed.staging,
    herd: { ids: [1] },
  } as CreaturesPicture;
  const run = { seed: "1", settings: { selection: true, ...changed }, changes: [], species: null };
  expect(caption(picture, run, 200_000)).toContain(said);
});
