import { useMemo, useState } from "react";
import type { Point } from "../../api/types";
import { StartingMap } from "../../board/StartingMap";
import { sizeOf, WALL } from "../../model/map";
import { Check } from "../../ui/controls/Check";
import { Options } from "../../ui/controls/Options";
import { Isolated } from "../../ui/Isolated";
import { useDraftEditor, useFortress, useWording } from "../draft/hooks";
import { contentsOf, paint } from "../edits/grid/map";
import type { Tool } from "../edits/grid/shapes";
import { TOOLS, useGridPainter } from "../widgets/useGridPainter";
import { Resize } from "./Resize";

const LARGE_SIDE = 20;
const ZOOMED_CELL = 24; // pixels

export function MapEditor({ ink }: { ink: string }) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const wording = useWording();
  const [tool, setTool] = useState<Tool>("paint");
  const [stacking, setStacking] = useState(false);
  const [zoomed, setZoomed] = useState(false);
  const contents = useMemo(() => contentsOf(fortress), [fortress]);
  const size = sizeOf(fortress);
  const large = Math.max(size.width, size.height) > LARGE_SIDE;
  const { surface, stroke, cursor, anchored } = useGridPainter({
    label: "The map",
    size,
    tool,
    contents,
    home: { x: 1, y: 1 },
    onDraw: (cells) => draftEditor.edit((old) => paint(old, cells, ink, stacking)),
  });

  function describe(cell: Point): string {
    const here = contents(cell);
    if (here === undefined) return "the border, which is always wall";
    return [...here]
      .map((glyph) => wording.label(glyph) || (glyph === WALL ? "wall" : "floor"))
      .join(", ");
  }

  return (
    <section className="map-editor small" aria-label="Map editor">
      <div className="chips">
        <Options label="Tool" options={TOOLS} chosen={tool} onChoose={setTool} />
        <Check
          label="Stack"
          meaning="Painting adds to those already in a cell, and erasing removes only the newest"
          checked={stacking}
          onChange={setStacking}
        />
        {large && (
          <Check
            label="Zoom"
            meaning="Show larger cells, and scroll to reach the rest"
            checked={zoomed}
            onChange={setZoomed}
          />
        )}
        <Resize key={`${size.width} ${size.height}`} />
      </div>
      <div className={large && zoomed ? "zoomed" : undefined}>
        <div style={large && zoomed ? { width: size.width * ZOOMED_CELL } : undefined}>
          <StartingMap
            fortress={stroke ? paint(fortress, stroke, ink, stacking) : fortress}
            overlay={surface}
          />
        </div>
      </div>
      <p className="muted" aria-live="polite">
        {cursor.x}, {cursor.y}: <Isolated text={describe(cursor)} />
        {anchored && ". Now pick the other end."}
      </p>
    </section>
  );
}
