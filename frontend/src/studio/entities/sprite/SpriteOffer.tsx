import { useCallback } from "react";
import { findSprites } from "../../../api/ideas";
import type { Entity } from "../../../api/types";
import { Button } from "../../../ui/controls/Button";
import { useAnswer } from "../../../ui/hooks/useAnswer";
import { useDraftEditor } from "../../draft/hooks";
import { SpritePicture } from "./SpritePicture";
import { wear } from "./wearing";

/** The library's sprite for the entity's name, if it has one and the server is there. */
export function SpriteOffer({ entity }: { entity: Entity }) {
  const draftEditor = useDraftEditor();
  const { name } = entity;
  const found = useAnswer(
    useCallback(async (signal: AbortSignal) => (name ? findSprites({ name }, signal) : []), [name]),
  );
  const [best] = Array.isArray(found) ? found : [];
  if (!best || best.sprite.rows.join() === entity.sprite?.rows.join()) return null;
  return (
    <Button
      className="chip"
      aria-label={`Use the picture of ${best.name}`}
      title={best.name}
      onClick={() => wear(draftEditor, entity, best.sprite)}
    >
      <SpritePicture entity={entity} sprite={best.sprite} /> Use
    </Button>
  );
}
