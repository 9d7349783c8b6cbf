import { create } from "zustand";
import type { Playback } from "../../player/playback/playback";
import { readStored, writeStored } from "../../ui/browser/storage";
import type { Milestones } from "./steps";

/** What the draft itself cannot tell. It outlasts a reload. */
interface Progress extends Milestones {
  /** The id of the learner's draft, or empty. */
  readonly draft: string;
  /** The steps before this one count as done. */
  readonly skipped: number;
  /** It was closed before the end, and stays so until the tutorial is opened again. */
  readonly closed: boolean;
}

const FEW_MOVES = 3;
const { draft, skipped, closed, moved, won } = readStored("tutorial");

export const useProgress = create<Progress>(() => ({
  draft: String(draft ?? ""),
  skipped: Number(skipped) || 0,
  closed: closed === true,
  moved: moved === true,
  won: won === true,
}));
useProgress.subscribe((progress) => writeStored("tutorial", progress));

export function beginTutorial(draft: string): void {
  useProgress.setState({ draft, skipped: 0, closed: false, moved: false, won: false });
}

export function endTutorial(): void {
  beginTutorial("");
}

export function recordMilestones(draft: string, { now, program }: Playback): void {
  const progress = useProgress.getState();
  if (progress.draft !== draft) return;
  if (!progress.moved && now.moves >= FEW_MOVES) useProgress.setState({ moved: true });
  // Only a win of the whole game, with its way to lose.
  const won = now.simulation.status === "won" && program.fortress.lose.length > 0;
  if (!progress.won && won) useProgress.setState({ won });
}
