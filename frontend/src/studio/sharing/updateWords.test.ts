import { expect, test } from "vitest";
import type { UpdatePreview } from "../../api/types";
import { scoresAfter } from "./updateWords";

test.each([
  ["", ""],
  ["kk", "Its scores carry over."],
  ["f", "Its scores start afresh."],
  ["r", "Earlier scores come back."],
  ["kf", "Scores start afresh in level 2. They carry over in the other level."],
  ["ffrf", "Scores start afresh in levels 1, 2 and 4. Earlier scores come back in level 3."],
  ["kfffffffffk", "Scores start afresh in 9 levels. They carry over in the other levels."],
])("levels that are kept, fresh or restored: %s", (levels, words) => {
  const [kept_scores, fresh_scores, restored_scores] = [..."kfr"].map((fate) =>
    [...levels].flatMap((one, place) => (one === fate ? place + 1 : [])),
  );
  expect(scoresAfter({ kept_scores, fresh_scores, restored_scores } as UpdatePreview)).toBe(words);
});
