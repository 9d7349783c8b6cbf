/** What importing a file and borrowing from the backpack share. */
import type { Import } from "../../../api/types";
import { Wording } from "../../../model/wording";
import type { DraftEditor } from "../../draft/draftEditor";

export function Newcomers({ grown }: { grown: Import }) {
  const wording = new Wording(grown.fortress.entities);
  return (
    <ul>
      {Object.entries(grown.glyphs).map(([old, glyph]) => (
        <li key={old}>
          Adds <bdi>{wording.label(glyph)}</bdi>
          {glyph !== old && ` with the glyph ${glyph}, since ${old} is taken`}.
        </li>
      ))}
    </ul>
  );
}

/** Take on the grown cast, and show the first newcomer. */
export function addToCast(
  draftEditor: DraftEditor,
  { fortress: { entities }, glyphs }: Import,
): void {
  const entity = entities.findIndex(({ glyph }) => Object.values(glyphs).includes(glyph));
  if (draftEditor.edit((old) => ({ ...old, entities })))
    draftEditor.show({ tab: "Entities", entity });
}
