import { useState } from "react";
import type { Entity, Sprite } from "../../../api/types";
import { colourOf } from "../../../board/tiles";
import { showSprites } from "../../../board/useLook";
import { BOARD, LIMITS, PALETTE } from "../../../model/vocabulary";
import { Button } from "../../../ui/controls/Button";
import { Check } from "../../../ui/controls/Check";
import { Options } from "../../../ui/controls/Options";
import { below } from "../../../ui/dialogs/Chooser";
import { useDraftEditor } from "../../draft/hooks";
import type { Tool } from "../../edits/grid/shapes";
import { CLEAR, flipAcross, flipOver, paintable, paintPixels } from "../../edits/grid/sprite";
import { SpriteIdeas } from "../../ideas/SpriteIdeas";
import { TOOLS, useGridPainter } from "../../widgets/useGridPainter";
import { chooseColour, Swatch } from "./colours";

const SIZE = { width: LIMITS.sprite_side, height: LIMITS.sprite_side };

export function SpriteEditor({
  entity,
  number,
  onDone,
}: {
  entity: Entity;
  number: number;
  onDone: () => void;
}) {
  const draftEditor = useDraftEditor();
  const sprite = paintable(entity.sprite, colourOf({ definition: entity, number }));
  const [tool, setTool] = useState<Tool>("paint");
  const [ink, setInk] = useState("1");
  const [suggesting, setSuggesting] = useState(false);
  const [mirrored, setMirrored] = useState(false);

  function save(edited: Sprite | null) {
    showSprites(true);
    draftEditor.editEntity((draft) => Object.assign(draft, { sprite: edited }));
  }

  async function recolour(button: Element) {
    const colour = await chooseColour(
      "It replaces the selected colour throughout the sprite.",
      below(button),
    );
    if (colour) save({ ...sprite, colours: sprite.colours.with(Number(ink) - 1, colour) });
  }

  const { surface, stroke } = useGridPainter({
    label: "The sprite",
    size: SIZE,
    tool,
    contents: ({ x, y }) => sprite.rows[y]?.[x],
    home: { x: 0, y: 0 },
    onDraw: (cells) => save(paintPixels(sprite, cells, ink, mirrored)),
  });
  const pixels = [...paintPixels(sprite, stroke ?? [], ink, mirrored).rows.join("")];
  const inks = [...sprite.colours, undefined].map((colour, slot) => {
    const content = (
      <>
        <Swatch colour={colour} />
        {colour ?? "eraser"}
      </>
    );
    return [colour ? `${slot + 1}` : CLEAR, content] as const;
  });

  return (
    <section className="sprite-editor panel small" aria-label="Sprite editor">
      <div className="pixels" style={{ background: BOARD.dot }}>
        {[...pixels.entries()].map(([place, pixel]) => (
          <span
            key={place}
            style={{ background: PALETTE[sprite.colours[Number(pixel) - 1] ?? ""] ?? BOARD.floor }}
          />
        ))}
        {surface}
      </div>
      <div className="sprite-tools">
        <Options label="Ink" options={inks} chosen={ink} onChoose={setInk} />
        <div className="chips">
          <Button
            className="chip"
            disabled={ink === CLEAR}
            onClick={({ currentTarget }) => recolour(currentTarget)}
          >
            Change this colour
          </Button>
        </div>
        <Options label="Tool" options={TOOLS} chosen={tool} onChoose={setTool} />
        <Check
          label="Mirror as I draw"
          meaning="Draws left and right at once"
          checked={mirrored}
          onChange={setMirrored}
        />
        <div className="chips">
          <Button
            className="chip"
            disabled={!entity.sprite}
            onClick={() => save(flipAcross(sprite))}
          >
            Flip across
          </Button>
          <Button className="chip" disabled={!entity.sprite} onClick={() => save(flipOver(sprite))}>
            Flip over
          </Button>
          <Button className="chip" disabled={!entity.sprite} onClick={() => save(null)}>
            Remove the sprite
          </Button>
        </div>
        <div className="chips">
          <Button onClick={() => setSuggesting(true)}>Suggest a sprite</Button>
          <Button onClick={onDone}>Back to its rules</Button>
        </div>
      </div>
      {suggesting && (
        <SpriteIdeas entity={entity} number={number} onClose={() => setSuggesting(false)} />
      )}
    </section>
  );
}
