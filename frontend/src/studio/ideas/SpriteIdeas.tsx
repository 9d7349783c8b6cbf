import { useState } from "react";
import { suggestSprites } from "../../api/ideas";
import type { Entity, SpriteSuggestion } from "../../api/types";
import { Portrait } from "../../board/Portrait";
import { colourOf } from "../../board/tiles";
import { showSprites } from "../../board/useLook";
import { labelOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useDraftEditor } from "../draft/hooks";
import { setWithFacing } from "../edits/grid/sprite";
import { CreditLine } from "./results/CreditLine";
import "./ideas.css";
import { Searching } from "./results/Searching";

const LOOK = { font: "jetbrains-mono", sprites: true };

interface SpriteIdeasProps {
  entity: Entity;
  number: number;
  onClose: () => void;
}

export function SpriteIdeas({ entity, number, onClose }: SpriteIdeasProps) {
  const draftEditor = useDraftEditor();
  const [search, setSearch] = useState(() =>
    suggestSprites(entity.name, colourOf({ definition: entity, number })),
  );

  function wear({ sprite, origin = "" }: SpriteSuggestion) {
    onClose();
    showSprites(true);
    const worn = setWithFacing(sprite, sprite.with_facing ?? entity.sprite?.with_facing ?? "stays");
    // An origin is how its page will credit the artist.
    draftEditor.editEntity((draft) =>
      Object.assign(draft, { sprite: worn, origin: draft.origin || origin }),
    );
  }

  return (
    <Dialog title={`Sprites for ${labelOf(entity)}`} onClose={onClose}>
      <div className="form">
        <div className="steering small">
          <p className="muted">Pick one, and change it as you like.</p>
          <Button className="chip push" onClick={() => setSearch({ ...search })}>
            Roll again
          </Button>
        </div>
        <Searching search={search} label="Looking for sprites…">
          {(found) => (
            <ul className="sprites small">
              {[...found.entries()].map(([place, one]) => (
                <li key={place} data-credited={Boolean(one.credit)}>
                  <Button
                    aria-label={one.name || `Rolled sprite ${place + 1}`}
                    onClick={() => wear(one)}
                  >
                    <Portrait
                      definition={{ ...entity, nodes: [], sprite: one.sprite }}
                      number={number}
                      look={LOOK}
                      palette={draftEditor.fortress.palette}
                    />
                  </Button>
                  {one.credit && (
                    <p className="muted">
                      <bdi>{one.name}</bdi>, <CreditLine credit={one.credit} />
                    </p>
                  )}
                </li>
              ))}
            </ul>
          )}
        </Searching>
      </div>
    </Dialog>
  );
}
