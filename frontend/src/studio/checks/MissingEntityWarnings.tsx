import { useDraftEditor, useFortress } from "../draft/hooks";
import { emptyCell, paint } from "../edits/grid/map";
import { Warning } from "./Warning";

/** Beside the board, since that is where an entity that never appears is missed. */
export function MissingEntityWarnings() {
  const draftEditor = useDraftEditor();
  const { entities } = useFortress();

  function place(glyph: string) {
    const cell = emptyCell(draftEditor.fortress);
    if (cell) draftEditor.edit((fortress) => paint(fortress, [cell], glyph, false));
    else draftEditor.notify({ message: "No cell is empty. Make room in the Fortress tab." });
  }

  return entities.map(({ glyph }) => {
    const fix = {
      label: "Put one on the map",
      meaning: "Near the middle.",
      run: () => place(glyph),
    };
    return <Warning key={glyph} on={glyph} fixes={[fix]} />;
  });
}
