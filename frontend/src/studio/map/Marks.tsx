import { memo } from "react";
import type { Level } from "../../api/types";
import { sizeOf } from "../../model/map";
import type { Area } from "../edits/grid/selection";
import { FACINGS, facingOf, withNotableFacing } from "./facings";

/** Over the map: an arrowhead at the side of a cell that its instance faces, and the selected area. */
export const Marks = memo(function Marks({ level, area }: { level: Level; area?: Area }) {
  const { width, height } = sizeOf(level);
  const notable = withNotableFacing(level);
  return (
    <svg className="marks" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {FACINGS.map(({ facing, head }) => {
        const heads = notable
          .filter((placed) => facingOf(placed) === facing)
          .map(({ x, y }) => `M${x} ${y}${head}`);
        return heads.length > 0 && <path key={facing} data-facing={facing} d={heads.join("")} />;
      })}
      {area && (
        <>
          <rect {...area} />
          <rect {...area} className="dashes" />
        </>
      )}
    </svg>
  );
});
