import type { Point } from "../api/types";
import type { Size } from "../model/map";

interface Pointer {
  readonly currentTarget: Element;
  readonly clientX: number;
  readonly clientY: number;
}

/** The cell under a pointer, on an element that is laid exactly over a grid. It may be outside. */
export function cellUnder({ currentTarget, clientX, clientY }: Pointer, grid: Size): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return {
    x: Math.floor(((clientX - left) / width) * grid.width),
    y: Math.floor(((clientY - top) / height) * grid.height),
  };
}
