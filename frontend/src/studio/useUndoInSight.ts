import { useEffect } from "react";
import { useDeskState } from "./draft/hooks";
import { glow } from "./glow";

/** Undo and Redo open the right tab and entity. This scrolls to the very part. */
export function useUndoInSight(): void {
  const undone = useDeskState((state) => state.undone);
  useEffect(() => {
    const parts = undone?.places.flatMap((place) => document.querySelector(place) ?? []) ?? [];
    glow(parts.slice(0, 1));
  }, [undone]);
}
