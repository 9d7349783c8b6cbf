import { tryOrNull } from "../../ui/browser/storage";
import type { Playback } from "../playback/playback";

/** Keeps the level in the page's address. A replay's address stays until its level is left. */
export function followLevelInAddress(playback: Playback): void {
  function update() {
    const { levelNumber } = playback.program;
    const named = /\blevel=(\d+)/.exec(location.hash)?.[1] ?? 1;
    if (Number(named) === levelNumber) return;
    // A sandboxed frame may refuse.
    tryOrNull(() => history.replaceState(history.state, "", `#level=${levelNumber}`));
  }

  let shown = playback.program.levelNumber;
  if (location.hash === "") update();
  playback.changes.subscribe(() => {
    if (playback.program.levelNumber === shown) return;
    shown = playback.program.levelNumber;
    update();
  });
}
