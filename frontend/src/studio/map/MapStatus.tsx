import type { Level, Point } from "../../api/types";
import { isInside, sizeOf, USUAL_FACING, WALL } from "../../model/map";
import type { Wording } from "../../model/wording";
import { Isolated } from "../../ui/Isolated";
import { useWording } from "../draft/hooks";
import { facingOf } from "./facings";
import type { Selection } from "./useSelection";

interface MapStatusProps {
  level: Level;
  cursor: Point;
  /** One end of a shape or an area has been picked. */
  anchored: boolean;
  /** While its tool is in hand. */
  selection: Selection | null;
}

/** What is under the cursor, and what the next press is for. */
export function MapStatus({ level, cursor, anchored, selection }: MapStatusProps) {
  const next = anchored ? "Now pick the other end." : selection && nextStep(selection);
  return (
    <p className="map-status muted" aria-live="polite">
      {cursor.x}, {cursor.y}: <Isolated text={describe(level, cursor, useWording())} />
      {next && `. ${next}`}
    </p>
  );
}

function describe(level: Level, { x, y }: Point, wording: Wording): string {
  if (!isInside(x, y, sizeOf(level))) return "the border, which cannot be changed";
  const names = level.instances
    .filter((placed) => placed.x === x && placed.y === y)
    .map((placed) => {
      const turned = facingOf(placed) === USUAL_FACING ? "" : ` facing ${facingOf(placed)}`;
      return wording.label(placed.glyph) + turned;
    });
  return names.join(", ") || (level.map[y]?.[x] === WALL ? "wall" : "floor");
}

function nextStep({ area, copied, carrying }: Selection): string {
  if (carrying) return "Pick the cell for its top left corner.";
  if (!area) return "Pick two corners.";
  return `${area.width}×${area.height} ${copied ? "copied" : "selected"}.`;
}
