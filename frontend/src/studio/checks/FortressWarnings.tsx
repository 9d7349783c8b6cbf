import { useDraftEditor, useFortress } from "../draft/hooks";
import { emptyCell, paint } from "../edits/grid/map";
import { useShownLevel } from "../levels/useShownLevel";
import { Warning } from "./Warning";

/** Beside the board, since that is where an entity that never appears is missed. */
export function FortressWarnings() {
  const draftEditor = useDraftEditor();
  const { entities } = useFortress();
  const { level, edit } = useShownLevel();

  function place(glyph: string) {
    const cell = emptyCell(level);
    if (cell) edit((old) => paint(old, [cell], glyph, false));
    else draftEditor.notify({ message: "No cell is empty. Make room in the Fortress tab." });
  }

  const absences = entities.map(({ glyph }) => {
    const fix = {
      label: "Put one on the map",
      meaning: "Near the middle.",
      run: () => place(glyph),
    };
    return <Warning key={glyph} on={glyph} fixes={[fix]} />;
  });
  return (
    <>
      {absences}
      <Warning on="inactive_limit" />
    </>
  );
}
