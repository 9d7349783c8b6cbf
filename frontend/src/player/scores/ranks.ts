/** The scores that this tab has added, so that a win which comes back is not offered again. */
import { readStored, writeStored } from "../../ui/browser/storage";
import { MOST_EARLIER_RUNS } from "../playback/earlierRuns";

export interface Ranked {
  /** The keys, as text. */
  readonly played: string;
  /** Null if it was added while signed out. */
  readonly username: string | null;
  /** As in "1, with a hint". */
  readonly standing: string;
}

export function keepRank(id: string, ranked: Ranked): void {
  const ranks = [ranked, ...ranksIn(id)].slice(0, MOST_EARLIER_RUNS + 1);
  writeStored(`ranks.${id}`, { ranks }, "sessionStorage");
}

/** The latest first. */
export function ranksIn(id: string): Ranked[] {
  const { ranks } = readStored(`ranks.${id}`, "sessionStorage");
  return Array.isArray(ranks) ? ranks.filter((one) => typeof one?.standing === "string") : [];
}
