import { useMemo, useState } from "react";
import { findSprites, suggestSprites } from "../../api/ideas";
import type { Drawing, Entity, Sprite, SpriteSuggestion } from "../../api/types";
import { colourOf } from "../../board/tiles";
import { capitalised, labelOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { Options } from "../../ui/controls/Options";
import { Select } from "../../ui/controls/Select";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useDraftEditor } from "../draft/hooks";
import { SpritePicture } from "../entities/sprite/SpritePicture";
import { wear } from "../entities/sprite/wearing";
import { CreditLine } from "./results/CreditLine";
import "./ideas.css";
import { Searching } from "./results/Searching";

interface SpriteIdeasProps {
  entity: Entity;
  number: number;
  onClose: () => void;
}

interface ShelfProps {
  entity: Entity;
  onPick: (sprite: Sprite, origin?: string) => void;
}

const SHELVES = ["Suggested", "Library"] as const;
const KINDS: Drawing["kind"][] = [
  ...(["animals", "people", "monsters", "plants", "food"] as const),
  ...(["items", "vehicles", "machines", "terrain", "effects"] as const),
];

export function SpriteIdeas({ entity, number, onClose }: SpriteIdeasProps) {
  const draftEditor = useDraftEditor();
  const [shelf, setShelf] = useState<(typeof SHELVES)[number]>("Suggested");

  function pick(sprite: Sprite, origin?: string) {
    onClose();
    wear(draftEditor, entity, sprite, origin);
  }

  return (
    <Dialog title={`Sprites for ${labelOf(entity)}`} className="sprite-ideas" onClose={onClose}>
      <div className="form small">
        <Options
          label="Which sprites"
          options={SHELVES.map((one) => [one, one])}
          chosen={shelf}
          onChoose={setShelf}
        />
        {shelf === "Library" ? (
          <Library entity={entity} onPick={pick} />
        ) : (
          <Suggested entity={entity} number={number} onPick={pick} />
        )}
      </div>
    </Dialog>
  );
}

function Suggested({ entity, number, onPick }: ShelfProps & { number: number }) {
  const [search, setSearch] = useState(() =>
    suggestSprites(entity.name, colourOf({ definition: entity, number })),
  );
  return (
    <>
      <div className="steering">
        <p className="muted">Pick one, and change it as you like.</p>
        <Button className="chip push" onClick={() => setSearch({ ...search })}>
          Roll again
        </Button>
      </div>
      <Searching search={search} label="Looking for sprites…">
        {(found) => <Sprites entity={entity} found={found} onPick={onPick} />}
      </Searching>
    </>
  );
}

function Library({ entity, onPick }: ShelfProps) {
  const [name, setName] = useState("");
  const [kind, setKind] = useState<Drawing["kind"]>("animals");
  const search = useMemo(
    () => ({
      run: (signal: AbortSignal) => findSprites(name.trim() ? { name } : { kind }, signal),
    }),
    [name, kind],
  );
  return (
    <>
      <div className="chips">
        <input
          type="search"
          aria-label="Search the library"
          placeholder="Search"
          maxLength={80}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {!name.trim() && (
          <Select
            label="Kind"
            options={KINDS.map((one) => [one, capitalised(one)])}
            chosen={kind}
            onChoose={setKind}
          />
        )}
      </div>
      <Searching search={search} label="Looking for sprites…">
        {(found) =>
          found.length > 0 ? (
            <Sprites entity={entity} found={found} onPick={onPick} />
          ) : (
            <p className="muted">The library has none of that name.</p>
          )
        }
      </Searching>
    </>
  );
}

type Found = Pick<SpriteSuggestion, "sprite" | "name"> & Partial<SpriteSuggestion>;

function Sprites({ entity, found, onPick }: ShelfProps & { found: readonly Found[] }) {
  return (
    <ul className="sprites">
      {[...found.entries()].map(([place, { sprite, name, origin, credit, source }]) => (
        <li key={place} data-credited={Boolean(credit)}>
          <Button
            aria-label={name || `${capitalised(source ?? "")} sprite ${place + 1}`}
            onClick={() => onPick(sprite, origin)}
          >
            <SpritePicture entity={entity} sprite={sprite} />
          </Button>
          {!name && <p className="muted">{source === "generated" ? source : "random"}</p>}
          {name && (
            <p className="muted">
              <bdi>{name}</bdi>
              {credit && (
                <>
                  , <CreditLine credit={credit} />
                </>
              )}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
