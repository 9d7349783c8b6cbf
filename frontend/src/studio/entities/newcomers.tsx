/** What importing a file and borrowing from the backpack share. */
import type { Import } from "../../api/types";
import { Wording } from "../../model/wording";
import type { Desk } from "../draft/desk";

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
export function welcome(desk: Desk, { fortress: { entities }, glyphs }: Import): void {
  const entity = entities.findIndex(({ glyph }) => Object.values(glyphs).includes(glyph));
  if (desk.edit((old) => ({ ...old, entities }))) desk.show({ tab: "Entities", entity });
}
