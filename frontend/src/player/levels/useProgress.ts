import { useLayoutEffect, useMemo, useReducer } from "react";
import { lastMover } from "../playback/captions";
import type { Playback } from "../playback/playback";
import type { FortressAddress } from "../sharing/address";
import { Progress } from "../storage/progress";
import type { Venue } from "../venue";

/** Notes each level that the one at the screen wins. A win that was only watched does not count. */
export function useProgress(
  playback: Playback,
  venue: Venue,
  { id, levels }: FortressAddress,
): Progress {
  const { fortress, levelNumber } = playback.program;
  const lasting = venue !== "studio";
  const progress = useMemo(
    () => new Progress(fortress, { id, levels, lasting }),
    [fortress, id, levels, lasting],
  );
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const hasWon = playback.now.simulation.status === "won" && lastMover(playback) === null;
  useLayoutEffect(() => {
    if (!hasWon) return;
    progress.addWin(levelNumber);
    redraw();
  }, [hasWon, progress, levelNumber]);
  return progress;
}
