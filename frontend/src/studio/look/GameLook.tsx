import { useEffect, useRef, useState } from "react";
import { counted } from "../../model/wording";
import { Options } from "../../ui/controls/Options";
import { useDraftEditor, useDraftState, useFortress, useLevel } from "../draft/hooks";
import { setGroundSprite } from "../edits/look";
import { SpritePad } from "../entities/sprite/SpritePad";
import { Thumbnail } from "../levels/Thumbnail";
import { useInSight } from "../levels/useInSight";
import { Fold } from "../widgets/Fold";
import { PaletteEditor } from "./PaletteEditor";
import "./look.css";

/** By the field of the fortress that each edits. */
const PARTS = [
  ["palette", "Colours"],
  ["wall_sprite", "Wall sprite"],
  ["floor_sprite", "Floor sprite"],
] as const;
type Part = (typeof PARTS)[number][0];

/** The palette, and the sprites of the walls and the floor. */
export function GameLook() {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const undone = useDraftState((state) => state.undone);
  const [part, setPart] = useState<Part>("palette");

  useEffect(() => {
    const [changed] = PARTS.find(([field]) => undone?.places.includes(`.look-${field}`)) ?? [];
    if (changed) setPart(changed);
  }, [undone]);

  const { palette = [], wall_sprite, floor_sprite } = fortress;
  const own = [
    palette.length > 0 && counted(palette.length, "own colour"),
    wall_sprite && "wall sprite",
    floor_sprite && "floor sprite",
  ].filter(Boolean);
  return (
    <Fold title="Look" summary={own.join(", ") || "the usual colours, walls and floor"}>
      <section className={`game-look look-${part}`} aria-label="Look">
        <Preview />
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
      </section>
    </Fold>
  );
}

/** For a narrow screen, where the map and the live board are both out of sight from here. */
function Preview() {
  const frame = useRef<HTMLDivElement>(null);
  const inSight = useInSight(frame);
  const level = useLevel();
  return (
    <div ref={frame} className="look-preview" aria-hidden="true">
      {inSight && <Thumbnail number={level} />}
    </div>
  );
}
