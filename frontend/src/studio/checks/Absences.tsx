import { useDesk, useFortress } from "../draft/hooks";
import { emptyCell, paint } from "../edits/map";
import { Warning } from "./Warning";

/** Beside the board, since that is where an entity that never appears is missed. */
export function Absences() {
  const [desk, { entities }] = [useDesk(), useFortress()];

  function place(glyph: string) {
    const cell = emptyCell(desk.fortress);
    if (cell) desk.edit((fortress) => paint(fortress, [cell], glyph, false));
    else desk.tell({ message: "No cell is empty. Make room in the Fortress tab." });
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
