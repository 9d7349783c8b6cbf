import { useEffect, useMemo, useSyncExternalStore } from "react";
import type { Playback } from "../playback/playback";
import "./access.css";
import { BoardReader } from "./BoardReader";
import { Narrator } from "./narrator";

/** The game for a screen reader: what each move did, and the board cell by cell. */
export function Announcer({ playback }: { playback: Playback }) {
  const narrator = useMemo(() => new Narrator(playback), [playback]);
  useEffect(() => narrator.start(), [narrator]);
  const revision = useSyncExternalStore(narrator.changes.subscribe, narrator.changes.getRevision);
  return (
    <>
      <BoardReader playback={playback} />
      <p className="announcer" aria-live="polite">
        {/* A new element, so that the same words are said again. */}
        <span key={revision}>{narrator.message}</span>
      </p>
    </>
  );
}
