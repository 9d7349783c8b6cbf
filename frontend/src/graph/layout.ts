/** Where nodes stand. Only a machine's shape counts, so renaming moves nothing. */
import type { Point } from "../api/types";
import type { Machine } from "../model/machine";
import { required } from "../model/required";
import { boxAt, NODE, overlaps } from "./boxes";

/** Leaves room for a label between neighbours. */
const PITCH = { x: NODE.width + 170, y: NODE.height + 80 };
const MOST_NODES_TO_IMPROVE = 100;
const MOST_PASSES = 8;

/** The maker's positions, and tidy ones for the nodes that have none. */
export function positionsOf(machine: Machine): Point[] {
  const taken = machine.nodes.flatMap(({ position }) => position ?? []);
  if (taken.length === 0) return tidyPositions(machine);
  const corner = {
    x: Math.min(...taken.map(({ x }) => x)),
    y: Math.min(...taken.map(({ y }) => y)),
  };
  const spots = gridFrom(corner, columnsFor(machine.nodes.length));
  return machine.nodes.map(({ position }) => position ?? firstFree(spots, taken));
}

/** On a grid, with joined nodes close together. */
export function tidyPositions({ nodes, edges }: Machine): Point[] {
  const columns = columnsFor(nodes.length);
  // Those past the last node are empty, and free to be swapped into.
  const slots = columns * Math.ceil(nodes.length / columns);
  const cells = Array.from({ length: slots }, (_, slot) => cellAt(slot, columns));
  if (nodes.length <= MOST_NODES_TO_IMPROVE) {
    const neighbours = cells.map(() => new Set<number>());
    for (const { source, destination } of edges) {
      if (source === destination) continue;
      neighbours[source]?.add(destination);
      neighbours[destination]?.add(source);
    }
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const helped = shortenEdges(cells, neighbours);
      if (!helped) break;
    }
  }
  return cells.slice(0, nodes.length).map((cell) => spotOf(cell, { x: 0, y: 0 }));
}

function columnsFor(nodes: number): number {
  return Math.ceil(Math.sqrt(nodes));
}

function cellAt(slot: number, columns: number): Point {
  return { x: slot % columns, y: Math.floor(slot / columns) };
}

function spotOf(cell: Point, corner: Point): Point {
  return { x: corner.x + cell.x * PITCH.x, y: corner.y + cell.y * PITCH.y };
}

function* gridFrom(corner: Point, columns: number): Generator<Point, never> {
  for (let slot = 0; ; slot++) yield spotOf(cellAt(slot, columns), corner);
}

function firstFree(spots: Iterator<Point, never>, taken: readonly Point[]): Point {
  for (;;) {
    const spot = spots.next().value;
    if (!taken.some((other) => overlaps(boxAt(spot), boxAt(other), NODE.height))) return spot;
  }
}

/** Make every swap of two cells that shortens the edges, squared. Returns whether any did. */
function shortenEdges(cells: Point[], neighbours: readonly Set<number>[]): boolean {
  // The sum of each node's neighbours' cells, so that a swap is judged without a walk over its edges.
  const pulls = neighbours.map(() => ({ x: 0, y: 0 }));
  function pull(node: number, x: number, y: number): void {
    for (const neighbour of required(neighbours[node])) {
      const sum = required(pulls[neighbour]);
      sum.x += x;
      sum.y += y;
    }
  }
  /** How much its edges would grow if it alone moved. */
  function growth(node: number, from: Point, to: Point): number {
    const { x, y } = required(pulls[node]);
    const outward = to.x ** 2 + to.y ** 2 - from.x ** 2 - from.y ** 2;
    const along = (to.x - from.x) * x + (to.y - from.y) * y;
    return required(neighbours[node]).size * outward - 2 * along;
  }
  for (const [node, { x, y }] of cells.entries()) pull(node, x, y);

  let helped = false;
  for (let a = 0; a < cells.length; a++) {
    for (let b = a + 1; b < cells.length; b++) {
      const here = required(cells[a]);
      const there = required(cells[b]);
      const x = there.x - here.x;
      const y = there.y - here.y;
      // An edge between the two keeps its length, though each growth takes it to vanish.
      const kept = required(neighbours[a]).has(b) ? 2 * (x ** 2 + y ** 2) : 0;
      if (growth(a, here, there) + growth(b, there, here) + kept >= 0) continue;
      cells[a] = there;
      cells[b] = here;
      pull(a, x, y);
      pull(b, -x, -y);
      helped = true;
    }
  }
  return helped;
}
