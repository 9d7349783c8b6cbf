import type { Point } from "../api/types";

/** In the graph's own pixels, from its top left. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Every node has this size, so that no name can shift a layout. */
export const NODE = { width: 176, height: 40 };

export const boxAt = (corner: Point): Box => ({ ...corner, ...NODE });

export function boxAround({ x, y }: Point, width = 0, height = 0): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function overlaps(a: Box, b: Box, gap: number): boolean {
  return (
    a.x < b.x + b.width + gap &&
    b.x < a.x + a.width + gap &&
    a.y < b.y + b.height + gap &&
    b.y < a.y + a.height + gap
  );
}

export function boundsOf(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x, y, width, height };
}
