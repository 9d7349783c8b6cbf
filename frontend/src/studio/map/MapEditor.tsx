import { useMemo, useState } from "react";
import type { Level, Point } from "../../api/types";
import { StartingMap } from "../../board/StartingMap";
import { FLOOR, sizeOf, USUAL_FACING, WALL } from "../../model/map";
import { Check } from "../../ui/controls/Check";
import { Options } from "../../ui/controls/Options";
import { Select } from "../../ui/controls/Select";
import { useFortress } from "../draft/hooks";
import { withOnly } from "../edits/grid/levels";
import { contentsOf, paint } from "../edits/grid/map";
import { cellsOf, hasTwoEnds, type Tool } from "../edits/grid/shapes";
import { useShownLevel } from "../levels/useShownLevel";
import { type Gesture, useGridGesture } from "../widgets/useGridGesture";
import { TOOLS } from "../widgets/useGridPainter";
import { FACINGS } from "./facings";
import { MapStatus } from "./MapStatus";
import { Marks } from "./Marks";
import { Resize } from "./Resize";
import { SelectionBar } from "./SelectionBar";
import { useSelection } from "./useSelection";
import { useShortcuts } from "./useShortcuts";

export type MapTool = Tool | "select";

const LARGE_SIDE = 20;
const ZOOMED_CELL = 24; // pixels
const HOME: Point = { x: 1, y: 1 };
const MAP_TOOLS = [...TOOLS, ["select", "Select"]] as const;
const FACING_OPTIONS = FACINGS.map(({ facing }) => [facing, `faces ${facing}`] as const);

interface MapEditorProps {
  ink: string;
  tool: MapTool;
  onTool: (tool: MapTool) => void;
}

export function MapEditor({ ink, tool, onTool }: MapEditorProps) {
  const fortress = useFortress();
  const { level, number, edit } = useShownLevel();
  const [stacking, setStacking] = useState(false);
  const [zoomed, setZoomed] = useState(false);
  const [facing, setFacing] = useState<string>(USUAL_FACING);
  const selection = useSelection(stacking);
  const contents = useMemo(() => contentsOf(level), [level]);
  const size = sizeOf(level);
  const large = Math.max(size.width, size.height) > LARGE_SIDE;
  const selecting = tool === "select";
  const { area, carrying } = selection;
  if (!selecting && (area || carrying)) selection.clear();

  function outcomeOf(gesture: Gesture) {
    if (selecting) return selection.outcomeOf(gesture);
    const cells = cellsOf(tool, gesture.path, contents);
    return { area: undefined, change: (old: Level) => paint(old, cells, ink, stacking, facing) };
  }

  const { surface, pending, cursor, focusAt } = useGridGesture({
    label: `The map. Arrows move, and Space ${selecting ? "picks a cell" : "draws"}.`,
    size,
    home: HOME,
    purpose: `${number} ${tool} ${carrying}`,
    spans: selecting ? !carrying : hasTwoEnds(tool),
    onFinish(gesture) {
      const { change } = outcomeOf(gesture);
      if (selecting) selection.finish(gesture);
      else if (change) edit(change);
    },
    onEscape: carrying ? () => selection.carry(undefined) : area && selection.clear,
  });

  function carry(what: "area" | "copy") {
    onTool("select");
    selection.carry(what);
    focusAt(area ?? cursor);
  }

  function selectAll() {
    onTool("select");
    selection.selectAll();
  }

  useShortcuts((target) => {
    const onMap = target.matches(".map-editor .easel");
    const isReady = area && !pending && (onMap || getSelection()?.isCollapsed !== false);
    return {
      a: onMap && selectAll,
      c: isReady && selection.copy,
      x: isReady && selection.cut,
      v: selection.canPaste && (onMap || selecting) && (() => carry("copy")),
      Delete: isReady && selection.erase,
    };
  });

  const gesture = pending ?? (carrying && { path: [cursor], anchored: false });
  const preview = gesture ? outcomeOf(gesture) : null;
  const shown = preview?.change?.(level) ?? level;
  const drawn = useMemo(() => withOnly(fortress, shown), [fortress, shown]);
  const marked = preview?.area ?? area;

  return (
    <section className="map-editor small" aria-label="Map editor">
      <Options label="Tool" options={MAP_TOOLS} chosen={tool} onChoose={onTool} />
      {selecting ? (
        <SelectionBar selection={selection} busy={Boolean(pending?.anchored)} onCarry={carry} />
      ) : (
        <div className="chips tool-options">
          {ink !== WALL && ink !== FLOOR && (
            <Select label="Facing" options={FACING_OPTIONS} chosen={facing} onChoose={setFacing} />
          )}
          <Resize key={`${number} ${size.width} ${size.height}`} />
        </div>
      )}
      <div className={large && zoomed ? "zoomed" : undefined}>
        <div style={large && zoomed ? { width: size.width * ZOOMED_CELL } : undefined}>
          <StartingMap
            fortress={drawn}
            overlay={
              <>
                <Marks level={shown} area={marked} />
                {surface}
              </>
            }
          />
        </div>
      </div>
      <div className="map-foot">
        <MapStatus
          level={level}
          cursor={cursor}
          anchored={Boolean(pending?.anchored)}
          selection={selecting ? selection : null}
        />
        <Check
          label="Stack"
          meaning="Painting and pasting add to those already in a cell, and the eraser takes only the newest"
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
      </div>
    </section>
  );
}
