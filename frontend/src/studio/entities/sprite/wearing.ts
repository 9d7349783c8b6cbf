import type { Entity, Sprite } from "../../../api/types";
import { showSprites } from "../../../board/useLook";
import type { DraftEditor } from "../../draft/draftEditor";
import { setWithFacing } from "../../edits/grid/sprite";

/** Gives it to the entity on show. An `origin` is how the fortress's page will credit the artist. */
export function wear(draftEditor: DraftEditor, entity: Entity, sprite: Sprite, origin = ""): void {
  showSprites(true);
  const worn = setWithFacing(sprite, sprite.with_facing ?? entity.sprite?.with_facing ?? "stays");
  draftEditor.editEntity((draft) =>
    Object.assign(draft, { sprite: worn, origin: draft.origin || origin }),
  );
}
