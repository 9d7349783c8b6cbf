import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { Options } from "../../ui/controls/Options";
import { useDraftEditor, useDraftState, useFortress } from "../draft/hooks";
import { setGroundSprite } from "../edits/look";
import { SpritePad } from "../entities/sprite/SpritePad";
import { PaletteEditor } from "./PaletteEditor";
import "./look.css";

/** By the field of the fortress that each edits. */
const PARTS = [
  ["palette", "Colours"],
  ["wall_sprite", "Wall sprite"],
  ["floor_sprite", "Floor sprite"],
] as const;
type Part = (typeof PARTS)[number][0];

/** The palette, and the sprites of the walls and the floor. It starts folded. */
export function GameLook() {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const undone = useDraftState((state) => state.undone);
  const [open, setOpen] = useState(false);
  const [part, setPart] = useState<Part>("palette");
  const summary = useRef<HTMLElement>(null);

  useEffect(() => {
    const [changed] = PARTS.find(([field]) => undone?.places.includes(`.look-${field}`)) ?? [];
    if (!changed) return;
    setOpen(true);
    setPart(changed);
  }, [undone]);

  function onKeyDown({ key, defaultPrevented }: KeyboardEvent) {
    if (key !== "Escape" || defaultPrevented) return;
    setOpen(false);
    summary.current?.focus();
  }

  return (
    <details
      className="game-look panel small"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      onKeyDown={onKeyDown}
    >
      <summary ref={summary}>
        Look <span className="muted">colours, walls and floor</span>
      </summary>
      {open && (
        <div className={`look-part look-${part}`}>
          <Options label="Part of the look" options={PARTS} chosen={part} onChoose={setPart} />
          {part === "palette" ? (
            <PaletteEditor />
          ) : (
            <SpritePad
              key={part}
              sprite={fortress[part] ?? null}
              colour={part === "wall_sprite" ? "grey" : "forest"}
              ground={part === "wall_sprite" ? "wall" : "floor"}
              onEdit={(sprite) => draftEditor.edit((now) => setGroundSprite(now, part, sprite))}
            />
          )}
        </div>
      )}
    </details>
  );
}
