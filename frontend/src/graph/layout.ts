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
  const spots = gridFrom({ x: 0, y: 0 }, columns);
  // Those past the last node are empty, and free to be swapped into.
  const places = Array.from(
    { length: columns * Math.ceil(nodes.length / columns) },
    () => spots.next().value,
  );
  if (nodes.length <= MOST_NODES_TO_IMPROVE) {
    const neighbours = places.map(() => new Set<number>());
    for (const { source, destination } of edges) {
      neighbours[source]?.add(destination);
      neighbours[destination]?.add(source);
    }
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const helped = shortenEdges(places, neighbours);
      if (!helped) break;
    }
  }
  return places.slice(0, nodes.length);
}

function columnsFor(nodes: number): number {
  return Math.ceil(Math.sqrt(nodes));
}

function* gridFrom(corner: Point, columns: number): Generator<Point, never> {
  for (let slot = 0; ; slot++) {
    const column = slot % columns;
    const row = Math.floor(slot / columns);
    yield { x: corner.x + column * PITCH.x, y: corner.y + row * PITCH.y };
  }
}

function firstFree(spots: Iterator<Point, never>, taken: readonly Point[]): Point {
  for (;;) {
    const spot = spots.next().value;
    if (!taken.some((other) => overlaps(boxAt(spot), boxAt(other), NODE.height))) return spot;
  }
}

/** Make every swap of two places that helps. Returns whether any did. */
function shortenEdges(places: Point[], neighbours: readonly Set<number>[]): boolean {
  function strain(node: number): number {
    const here = required(places[node]);
    let total = 0;
    for (const neighbour of required(neighbours[node])) {
      const there = required(places[neighbour]);
      total += ((here.x - there.x) / PITCH.x) ** 2 + ((here.y - there.y) / PITCH.y) ** 2;
    }
    return total;
  }
  function swap(a: number, b: number): void {
    const first = required(places[a]);
    places[a] = required(places[b]);
    places[b] = first;
  }
  let helped = false;
  for (let a = 0; a < places.length; a++) {
    for (let b = a + 1; b < places.length; b++) {
      const before = strain(a) + strain(b);
      swap(a, b);
      if (strain(a) + strain(b) < before) helped = true;
      else swap(a, b);
    }
  }
  return helped;
}
