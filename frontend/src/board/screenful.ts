import type { Point } from "../api/types";
import type { Size } from "../model/map";

/** A rectangle of the map, in cells. */
export type Screenful = Point & Size;

export function wholeMap({ width, height }: Size): Screenful {
  return { x: 0, y: 0, width, height };
}

/** Screenfuls tile the map from its top left, inside any `border` that is not drawn. */
export function screenfulAt(map: Size, view: Size, cell: Point, border = 0): Screenful {
  const [x, width] = stretch(cell.x - border, view.width, map.width - 2 * border);
  const [y, height] = stretch(cell.y - border, view.height, map.height - 2 * border);
  return { x: x + border, y: y + border, width, height };
}

/** The last overlaps the one before, so as to be full. */
function stretch(position: number, wanted: number, whole: number): [start: number, size: number] {
  const size = Math.min(wanted, whole);
  return [Math.min(position - (position % size), whole - size), size];
}
