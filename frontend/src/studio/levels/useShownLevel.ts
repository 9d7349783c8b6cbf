import { useMemo } from "react";
import type { Level } from "../../api/types";
import { useDraftEditor, useFortress, useLevel } from "../draft/hooks";
import { editLevel, levelAt, nearestLevel } from "../edits/grid/levels";

/** The level on show, its number, and the way to change it. */
export function useShownLevel() {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const number = nearestLevel(fortress, useLevel());
  const level = useMemo(() => levelAt(fortress, number), [fortress, number]);
  const edit = (change: (level: Level) => Level, gesture?: string) =>
    draftEditor.edit(
      (old) => editLevel(old, number, change),
      gesture && `level ${number} ${gesture}`,
    );
  return { level, number, edit };
}
