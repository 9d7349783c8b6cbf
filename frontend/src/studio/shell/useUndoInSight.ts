import { useEffect } from "react";
import { useDraftState } from "../draft/hooks";
import { glow } from "../widgets/glow";

/** Undo and Redo open the right tab and entity. This scrolls to the very part. */
export function useUndoInSight(): void {
  const undone = useDraftState((state) => state.undone);
  useEffect(() => {
    const parts = undone?.places.flatMap((place) => document.querySelector(place) ?? []) ?? [];
    glow(parts.slice(0, 1));
  }, [undone]);
}
