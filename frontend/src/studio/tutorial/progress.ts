import { create } from "zustand";
import type { Playback } from "../../player/run/playback";
import { recall, remember } from "../../ui/storage";
import type { Feats } from "./steps";

/** What the draft itself cannot tell. It outlasts a reload. */
interface Progress extends Feats {
  /** The id of the learner's draft, or empty. */
  readonly draft: string;
  /** The steps before this one count as done. */
  readonly skipped: number;
  /** The coach was sent away before the end, and stays away until the tutorial is opened again. */
  readonly closed: boolean;
}

const FEW_MOVES = 3;
const { draft, skipped, closed, moved, won } = recall("tutorial");

export const useProgress = create<Progress>(() => ({
  draft: String(draft ?? ""),
  skipped: Number(skipped) || 0,
  closed: closed === true,
  moved: moved === true,
  won: won === true,
}));
useProgress.subscribe((progress) => remember("tutorial", progress));

export function beginTutorial(draft: string): void {
  useProgress.setState({ draft, skipped: 0, closed: false, moved: false, won: false });
}

export function endTutorial(): void {
  beginTutorial("");
}

export function noteFeats(draft: string, { now, program }: Playback): void {
  const progress = useProgress.getState();
  if (progress.draft !== draft) return;
  if (!progress.moved && now.moves >= FEW_MOVES) useProgress.setState({ moved: true });
  // Only a win of the whole game, with its way to lose.
  const won = now.simulation.status === "won" && program.fortress.lose.length > 0;
  if (!progress.won && won) useProgress.setState({ won });
}
