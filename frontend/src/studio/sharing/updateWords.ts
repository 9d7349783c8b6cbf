import type { UpdatePreview } from "../../api/types";
import { counted } from "../../model/wording";

const MOST_NAMED_LEVELS = 8;

/** The last that its maker sent and that still stands, though it may await review. */
export function newestOf({ revision, held_revision }: UpdatePreview): number {
  return held_revision ?? revision;
}

/** What becomes of the leaderboards. Empty if it would have none. */
export function scoresAfter(preview: UpdatePreview): string {
  const { kept_scores: kept, fresh_scores: fresh, restored_scores: restored } = preview;
  const levelCount = kept.length + fresh.length + restored.length;
  if (levelCount === 0) return "";
  const where = (levels: number[]) => (levelCount > 1 ? ` in ${named(levels)}` : "");
  if (kept.length === levelCount) return "Its scores carry over.";
  if (fresh.length === levelCount) return "Its scores start afresh.";
  const sentences = [
    fresh.length > 0 && `Scores start afresh${where(fresh)}.`,
    restored.length > 0 && `Earlier scores come back${where(restored)}.`,
    kept.length > 0 && `They carry over in the other ${kept.length > 1 ? "levels" : "level"}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function named(levels: number[]): string {
  if (levels.length > MOST_NAMED_LEVELS) return counted(levels.length, "level");
  const list = new Intl.ListFormat("en-GB").format(levels.map(String));
  return `${levels.length > 1 ? "levels" : "level"} ${list}`;
}
