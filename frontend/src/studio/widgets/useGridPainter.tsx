import type { Point } from "../../api/types";
import type { Size } from "../../model/map";
import { type Contents, cellsOf, hasTwoEnds, type Tool } from "../edits/grid/shapes";
import { useGridGesture } from "./useGridGesture";

export const TOOLS = [
  ["paint", "Paint"],
  ["line", "Line"],
  ["rectangle", "Rectangle"],
  ["fill", "Fill"],
] as const;

interface GridPainterOptions {
  label: string;
  size: Size;
  tool: Tool;
  contents: Contents;
  /** Where the cursor starts. */
  home: Point;
  /** Called once for a whole stroke. */
  onDraw: (cells: Point[]) => void;
}

/** Drawing on a grid. `surface` must be laid exactly over the cells, and `stroke` is what is being drawn. */
export function useGridPainter({ label, size, tool, contents, home, onDraw }: GridPainterOptions) {
  const { surface, pending } = useGridGesture({
    label: `${label}. Arrows move, and Space draws.`,
    size,
    home,
    purpose: tool,
    spans: hasTwoEnds(tool),
    onFinish: ({ path }) => onDraw(cellsOf(tool, path, contents)),
  });
  return { surface, stroke: pending && cellsOf(tool, pending.path, contents) };
}
