import { useState } from "react";
import type { Entity, Sprite } from "../../../api/types";
import { colourOf } from "../../../board/tiles";
import { showSprites } from "../../../board/useLook";
import { WITH_FACING } from "../../../model/look";
import { Button } from "../../../ui/controls/Button";
import { Options } from "../../../ui/controls/Options";
import { useDraftEditor } from "../../draft/hooks";
import { setWithFacing } from "../../edits/grid/sprite";
import { SpriteIdeas } from "../../ideas/SpriteIdeas";
import { SpritePad } from "./SpritePad";

const FACING_OPTIONS = WITH_FACING.map((word): [string, string] => [word, word]);
const MEANINGS: Record<string, string> = {
  stays: "It is always as you draw it.",
  mirrors: "Draw it facing right. It flips while it faces left.",
  turns: "Draw it facing right. It turns to all four ways.",
};

interface SpriteEditorProps {
  entity: Entity;
  number: number;
  onDone: () => void;
}

export function SpriteEditor({ entity, number, onDone }: SpriteEditorProps) {
  const draftEditor = useDraftEditor();
  const [suggesting, setSuggesting] = useState(false);
  const { sprite } = entity;
  const withFacing = sprite?.with_facing ?? "stays";

  function save(edited: Sprite | null) {
    draftEditor.editEntity((draft) => Object.assign(draft, { sprite: edited }));
  }

  return (
    <section className="sprite-editor panel small" aria-label="Sprite editor">
      <SpritePad sprite={sprite} colour={colourOf({ definition: entity, number })} onEdit={save}>
        {sprite && (
          <div className="field">
            <div className="chips">
              With facing
              <Options
                label="With facing"
                options={FACING_OPTIONS}
                chosen={withFacing}
                onChoose={(word) => {
                  showSprites(true);
                  save(setWithFacing(sprite, word));
                }}
              />
            </div>
            <span className="muted">{MEANINGS[withFacing]}</span>
          </div>
        )}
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
