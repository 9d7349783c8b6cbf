/** Edits of a rectangle of a level's cells. */
import type { Placement, Point } from "../../../api/types";
import { FLOOR, isInside, type Size, sizeOf, WALL } from "../../../model/map";
import { faced, type Ground, paint, redrawn } from "./map";

/** `x` and `y` are its top left cell. It lies inside the border. */
export interface Area extends Point, Size {}

/** What was in an area, with its top left cell at 0, 0. */
export type Piece = Pick<Ground, "map" | "instances">;

/** A corner on the border counts as the nearest cell inside it. */
export function areaBetween(one: Point, other: Point, size: Size): Area {
  const a = areaAt(one, { width: 1, height: 1 }, size);
  const b = areaAt(other, { width: 1, height: 1 }, size);
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

/** As near to `corner` as something of this size fits in a map. What is larger than the map is cut. */
export function areaAt(corner: Point, wanted: Size, map: Size): Area {
  const width = Math.min(wanted.width, map.width - 2);
  const height = Math.min(wanted.height, map.height - 2);
  return {
    x: Math.max(1, Math.min(corner.x, map.width - 1 - width)),
    y: Math.max(1, Math.min(corner.y, map.height - 1 - height)),
    width,
    height,
  };
}

export function isIn({ x, y }: Point, area: Area): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

export function pieceOf(level: Ground, area: Area): Piece {
  const { x, y, width, height } = area;
  return {
    map: level.map.slice(y, y + height).map((row) => row.slice(x, x + width)),
    instances: level.instances
      .filter((placed) => isIn(placed, area))
      .map((placed) => shifted(placed, -x, -y)),
  };
}

export function eraseArea<Some extends Ground>(level: Some, area: Area): Some {
  const cells = Array.from({ length: area.width * area.height }, (_, number) => ({
    x: area.x + (number % area.width),
    y: area.y + Math.floor(number / area.width),
  }));
  return paint(level, cells, FLOOR, false);
}

export function faceArea<Some extends Ground>(level: Some, area: Area, facing: string): Some {
  const turn = (placed: Placement) => (isIn(placed, area) ? faced(placed, facing) : placed);
  return { ...level, instances: level.instances.map(turn) };
}

/** It replaces all that it covers. While `stacking`, what is there stays wherever it can. */
export function paste<Some extends Ground>(
  level: Some,
  piece: Piece,
  corner: Point,
  stacking: boolean,
): Some {
  const { rows, stays, arrivals } = landing(level, piece, corner, stacking);
  return redrawn(level, rows, [...level.instances.filter(stays), ...arrivals]);
}

/** As cutting and pasting would, but in an order of turns that the maker chose each keeps its place. */
export function moveArea<Some extends Ground>(
  level: Some,
  area: Area,
  corner: Point,
  stacking: boolean,
): Some {
  const { rows, stays, to } = landing(
    eraseArea(level, area),
    pieceOf(level, area),
    corner,
    stacking,
  );
  const instances = level.instances
    .filter((placed) => isIn(placed, area) || stays(placed))
    .map((placed) => (isIn(placed, area) ? shifted(placed, to.x - area.x, to.y - area.y) : placed));
  return redrawn(level, rows, instances);
}

function landing(level: Ground, piece: Piece, corner: Point, stacking: boolean) {
  const size = sizeOf(level);
  const to = areaAt(corner, sizeOf(piece), size);
  const rows = level.map.map((row, y) =>
    [...row].map((cell, x) => {
      if (!isIn({ x, y }, to)) return cell;
      const brought = piece.map[y - to.y]?.[x - to.x] ?? FLOOR;
      return stacking && brought === FLOOR ? cell : brought;
    }),
  );
  const arrivals = piece.instances
    .map((placed) => shifted(placed, to.x, to.y))
    .filter(({ x, y }) => isInside(x, y, size));
  for (const { x, y } of arrivals) rows[y]?.splice(x, 1, FLOOR);
  const stays = (placed: Placement) =>
    stacking ? rows[placed.y]?.[placed.x] !== WALL : !isIn(placed, to);
  return { rows, stays, arrivals, to };
}

function shifted(placed: Placement, across: number, down: number): Placement {
  return { ...placed, x: placed.x + across, y: placed.y + down };
}
