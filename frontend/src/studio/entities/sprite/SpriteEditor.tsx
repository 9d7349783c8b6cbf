import { useState } from "react";
import type { Entity, Sprite } from "../../../api/types";
import { colourOf } from "../../../board/tiles";
import { Button } from "../../../ui/controls/Button";
import { useDraftEditor } from "../../draft/hooks";
import { SpriteIdeas } from "../../ideas/SpriteIdeas";
import { SpritePad } from "./SpritePad";

interface SpriteEditorProps {
  entity: Entity;
  number: number;
  onDone: () => void;
}

export function SpriteEditor({ entity, number, onDone }: SpriteEditorProps) {
  const draftEditor = useDraftEditor();
  const [suggesting, setSuggesting] = useState(false);
  const { sprite } = entity;

  function save(edited: Sprite | null) {
    draftEditor.editEntity((draft) => Object.assign(draft, { sprite: edited }));
  }

  return (
    <section className="sprite-editor panel small" aria-label="Sprite editor">
      <SpritePad sprite={sprite} colour={colourOf({ definition: entity, number })} onEdit={save}>
        <div className="chips">
          <Button onClick={() => setSuggesting(true)}>Suggest a sprite</Button>
          <Button onClick={onDone}>Back to its rules</Button>
        </div>
      </SpritePad>
      {suggesting && (
        <SpriteIdeas entity={entity} number={number} onClose={() => setSuggesting(false)} />
      )}
    </section>
  );
}
