import { memo, type ReactNode, useEffect, useState } from "react";
import { Program } from "../../engine/program";
import { Player } from "../../player/Player";
import { Chart } from "../../player/panels/Chart";
import { followLink } from "../../player/playback/links";
import { Playback } from "../../player/playback/playback";
import { SmallPlayer } from "../../player/SmallPlayer";
import type { FortressAddress } from "../../player/sharing/address";
import { afterPaint } from "../../ui/browser/afterPaint";
import { prefersReducedMotion } from "../../ui/browser/motion";
import { ErrorBoundary } from "../../ui/ErrorBoundary";
import type { DraftEditor } from "../draft/draftEditor";
import { useDraftEditor } from "../draft/hooks";
import { linkFor } from "../formats/link";
import { recordMilestones } from "../tutorial/progress";

/** A start that was too slow is tried again only after such a pause, so that typing is not held up. */
const EDITS_END_MS = 600;
/** With more rules than this, linking would hold up the edit's own frame, so it comes just after. */
const MOST_EDGES_AT_ONCE = 1000;

export function livePlayback({ fortress, state }: DraftEditor): Playback {
  return new Playback(new Program(fortress, state.level), { paused: prefersReducedMotion() });
}

interface LiveBoardProps {
  playback: Playback;
  compact: boolean;
  /** Whether a living world has its chart under it. */
  charted?: boolean;
}

/** A run of the draft, which starts again at each edit and never writes to it. */
export const LiveBoard = memo(function LiveBoard({
  playback,
  compact,
  charted = false,
}: LiveBoardProps) {
  const draftEditor = useDraftEditor();
  const [address] = useState<FortressAddress>(() => ({
    id: null,
    link: (fragment) => linkFor(draftEditor.fortress, fragment),
  }));
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let cancelFrame: (() => void) | undefined;
    const cancel = () => {
      cancelFrame?.();
      clearTimeout(timer);
    };
    const load = () => {
      const { fortress, state } = draftEditor;
      if (playback.program.fortress !== fortress) playback.load(new Program(fortress, state.level));
      else if (playback.program.levelNumber !== state.level) playback.chooseLevel(state.level);
    };
    const unsubscribe = draftEditor.store.subscribe(({ opening, fragment }, before) => {
      cancel();
      if (opening !== before.opening) {
        load();
        playback.clear();
        followLink(playback, fragment);
      } else if (!playback.now.simulation.started) timer = setTimeout(load, EDITS_END_MS);
      else if (playback.program.edgeCount > MOST_EDGES_AT_ONCE) cancelFrame = afterPaint(load);
      else load();
    });
    return () => {
      cancel();
      unsubscribe();
    };
  }, [draftEditor, playback]);
  useEffect(
    () => playback.changes.subscribe(() => recordMilestones(draftEditor.state.id, playback)),
    [draftEditor, playback],
  );
  useEffect(() => {
    let shown = playback.program.levelNumber;
    return playback.changes.subscribe(() => {
      // Only a change counts, since the board may be behind the editors.
      if (playback.program.levelNumber === shown) return;
      shown = playback.program.levelNumber;
      draftEditor.noteLevel(shown);
    });
  }, [draftEditor, playback]);
  return (
    <ErrorBoundary key={String(compact)} name="The board">
      {compact ? (
        <SmallPlayer playback={playback} compact side={charted ? chartOf : undefined} />
      ) : (
        <Player playback={playback} venue="studio" address={address} />
      )}
    </ErrorBoundary>
  );
});

/** A game waits for keys, so its chart would be empty. */
function chartOf(playback: Playback): ReactNode {
  const { playable, entities } = playback.program;
  return !playable && entities.length > 0 && <Chart playback={playback} plain />;
}
