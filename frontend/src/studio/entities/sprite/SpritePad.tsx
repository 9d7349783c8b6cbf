import { type ReactNode, useRef, useState } from "react";
import type { Sprite } from "../../../api/types";
import { showSprites } from "../../../board/useLook";
import { hasSecondFrame } from "../../../model/look";
import { LIMITS } from "../../../model/vocabulary";
import { Button } from "../../../ui/controls/Button";
import { Check } from "../../../ui/controls/Check";
import { Options } from "../../../ui/controls/Options";
import { below } from "../../../ui/dialogs/Chooser";
import { useDraftEditor } from "../../draft/hooks";
import type { Tool } from "../../edits/grid/shapes";
import {
  addSecondFrame,
  CLEAR,
  flipAcross,
  flipOver,
  paintable,
  paintPixels,
  removeFrame,
  rowsIn,
} from "../../edits/grid/sprite";
import { chooseColour, Swatch, useColours } from "../../widgets/colours";
import { TOOLS, useGridPainter } from "../../widgets/useGridPainter";
import { SpritePreview } from "./SpritePreview";
import { useFrame } from "./useFrame";
import { WithFacing } from "./WithFacing";
import "./sprite.css";

const SIZE = { width: LIMITS.sprite_side, height: LIMITS.sprite_side };

const FRAMES = [0, 1].map((frame) => [frame, `Frame ${frame + 1}`] as const);

interface SpritePadProps {
  sprite: Sprite | null;
  /** The first ink of a new one. */
  colour: string;
  /** It is the sprite of the walls or the floor, and is shown in a patch of them. */
  ground?: "wall" | "floor";
  onEdit: (sprite: Sprite | null) => void;
  /** More tools. */
  children?: ReactNode;
}

/** Draws both frames of any sprite. */
export function SpritePad({ sprite: saved, colour, ground, onEdit, children }: SpritePadProps) {
  const draftEditor = useDraftEditor();
  const colours = useColours();
  const sprite = paintable(saved, colour);
  const [frame, setFrame] = useFrame(saved);
  const [tool, setTool] = useState<Tool>("paint");
  const [ink, setInk] = useState("1");
  const [bothSides, setBothSides] = useState(false);
  const grid = useRef<HTMLDivElement>(null);
  const animated = hasSecondFrame(saved);

  function save(edited: Sprite | null) {
    showSprites(true);
    onEdit(edited);
  }

  /** The button that did it goes, and the focus would go with it. */
  function saveAndDraw(edited: Sprite | null) {
    save(edited);
    grid.current?.querySelector<HTMLElement>(".easel")?.focus({ preventScroll: true });
  }

  async function recolour(button: Element) {
    const chosen = await chooseColour(
      "It replaces the selected colour throughout the sprite.",
      below(button),
      draftEditor.fortress.palette,
    );
    if (chosen) save({ ...sprite, colours: sprite.colours.with(Number(ink) - 1, chosen) });
  }

  const { surface, stroke } = useGridPainter({
    label: "The sprite",
    size: SIZE,
    tool,
    contents: ({ x, y }) => rowsIn(sprite, frame)[y]?.[x],
    home: { x: 0, y: 0 },
    onDraw: (cells) => save(paintPixels(sprite, frame, cells, ink, bothSides)),
  });
  const pixels = rowsIn(paintPixels(sprite, frame, stroke ?? [], ink, bothSides), frame).join("");
  const shadeOf = (pixel: string) =>
    colours.of(sprite.colours[Number(pixel) - 1] ?? ground ?? "floor");
  const inks = [...sprite.colours, undefined].map((name, slot) => {
    const content = (
      <>
        <Swatch colour={name} />
        {name ?? "eraser"}
      </>
    );
    return [name ? `${slot + 1}` : CLEAR, content] as const;
  });

  return (
    <div className="sprite-pad">
      <div className="sprite-sheet">
        <div className="chips">
          {animated ? (
            <Options label="Frame" options={FRAMES} chosen={frame} onChoose={setFrame} />
          ) : (
            <Button
              className="chip"
              disabled={!saved}
              onClick={() => saveAndDraw(addSecondFrame(sprite))}
            >
              Add a second frame
            </Button>
          )}
        </div>
        <div
          ref={grid}
          className="pixels"
          style={{ background: ground === "wall" ? colours.wallTop : colours.dot }}
        >
          {[...[...pixels].entries()].map(([place, pixel]) => (
            <span key={place} style={{ background: shadeOf(pixel) }} />
          ))}
          {surface}
        </div>
      </div>
      <div className="sprite-kit">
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
          checked={bothSides}
          onChange={setBothSides}
        />
        <div className="chips">
          <Button
            className="chip"
            disabled={!saved}
            onClick={() => save(flipAcross(sprite, frame))}
          >
            Flip across
          </Button>
          <Button className="chip" disabled={!saved} onClick={() => save(flipOver(sprite, frame))}>
            Flip over
          </Button>
          <Button
            className="chip"
            disabled={!saved}
            onClick={() => saveAndDraw(removeFrame(sprite, frame))}
          >
            {animated ? "Remove this frame" : "Remove the sprite"}
          </Button>
        </div>
        {children}
      </div>
      <div className="sprite-show">
        <SpritePreview sprite={sprite} frame={frame} ground={ground} />
        {saved && !ground && <WithFacing sprite={saved} onEdit={save} />}
      </div>
    </div>
  );
}
