/** Bends each edge just enough for it to miss other nodes, and for its label to stand clear. */
import type { Point } from "../api/types";
import { required } from "../model/required";
import { type Box, boxAround, boxAt, centreOf, overlaps } from "./boxes";

export interface Link {
  readonly source: number;
  readonly destination: number;
  readonly label: string;
}

export interface Route {
  /** An SVG path. */
  readonly path: string;
  readonly label: Box;
}

interface Curve {
  readonly path: string;
  readonly middle: Point;
  readonly samples: readonly Point[];
}

const LABEL = { line: 13, margin: 11, padding: 12, column: 7.2, columns: 18 };
const BEND = 18;
const BENDS = Array.from({ length: 24 }, (_, step) => [step + 1, -step - 1]).flat();
const LABEL_PLACES = [0.5, 0.35, 0.65, 0.25, 0.75];
const LOOP = { reach: 26, step: 15 };
const LOOPS = Array.from({ length: 20 }, (_, rank) => rank);
const CLEARANCE = 3;
const ARROWHEAD = 12;

export function routesOf(positions: readonly Point[], links: readonly Link[]): Route[] {
  const nodes = positions.map(boxAt);
  const routes = new Map<Link, Route>();
  const joined = new Set(links.map(({ source, destination }) => `${source} ${destination}`));
  const isLoop = ({ source, destination }: Link) => Number(source === destination);

  // Loops first, since they have the least choice.
  for (const link of [...links].sort((a, b) => isLoop(b) - isLoop(a))) {
    const from = required(nodes[link.source]);
    const to = required(nodes[link.destination]);
    const twoWay = joined.has(`${link.destination} ${link.source}`);
    const labels = Array.from(routes.values(), ({ label }) => label);
    const others = nodes.filter((node) => node !== from && node !== to);
    const { width, height } = labelSize(link.label);
    let fewest = Infinity;
    for (const { path, middle, samples } of curves(from, to, twoWay, height)) {
      const label = boxAround(middle, width, height);
      const covered = hits(label, labels, CLEARANCE) + hits(label, nodes, ARROWHEAD);
      if (2 * covered >= fewest) continue;
      const crossed = samples.some((point) => hits(boxAround(point), others, CLEARANCE));
      const clashes = 2 * covered + Number(crossed);
      if (clashes < fewest) routes.set(link, { path, label });
      fewest = Math.min(fewest, clashes);
      if (fewest === 0) break;
    }
  }
  return links.map((link) => required(routes.get(link)));
}

function hits(box: Box, boxes: readonly Box[], gap: number): number {
  let count = 0;
  for (const other of boxes) if (overlaps(box, other, gap)) count++;
  return count;
}

/** Once its words have been wrapped. */
function labelSize(text: string): { width: number; height: number } {
  const lines: number[] = [];
  for (const word of text.split(" ").map(columnsIn)) {
    const longer = (lines.at(-1) ?? LABEL.columns) + 1 + word;
    if (longer <= LABEL.columns) lines[lines.length - 1] = longer;
    else for (let rest = word; rest > 0; rest -= LABEL.columns) lines.push(rest);
  }
  return {
    width: Math.ceil(Math.min(LABEL.columns, Math.max(...lines)) * LABEL.column + LABEL.padding),
    height: lines.length * LABEL.line + LABEL.margin,
  };
}

function columnsIn(word: string): number {
  // Scripts from Hangul upward, and emoji, are about two columns wide.
  return [...word].reduce((total, char) => total + (char < "\u1100" ? 1 : 2), 0);
}

/** The straightest first. */
function* curves(from: Box, to: Box, twoWay: boolean, labelHeight: number): Generator<Curve> {
  if (from === to) {
    for (const rank of LOOPS) yield* [-1, 1].map((side) => loop(from, rank, side, labelHeight));
  } else {
    for (const bend of twoWay ? BENDS : [0, ...BENDS]) yield* arc(from, to, bend * BEND);
  }
}

/** One curve, with each place on it for its label. */
function arc(from: Box, to: Box, bend: number): Curve[] {
  const a = centreOf(from);
  const b = centreOf(to);
  const reach = (2 * bend) / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
  const pull = {
    x: (a.x + b.x) / 2 + (b.y - a.y) * reach,
    y: (a.y + b.y) / 2 - (b.x - a.x) * reach,
  };
  const start = rimToward(from, pull);
  const end = rimToward(to, pull);
  const at = (t: number) => {
    const along = (axis: "x" | "y") =>
      (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t ** 2 * end[axis];
    return { x: along("x"), y: along("y") };
  };
  const path = `M${start.x},${start.y} Q${pull.x},${pull.y} ${end.x},${end.y}`;
  const samples = Array.from({ length: 15 }, (_, step) => at((step + 1) / 16));
  return LABEL_PLACES.map((place) => ({ path, samples, middle: at(place) }));
}

/** Above the node if `side` is -1, and below if it is 1. */
function loop(node: Box, rank: number, side: number, labelHeight: number): Curve {
  const { x, y: centre } = centreOf(node);
  const y = centre + (side * node.height) / 2;
  const height = side * (LOOP.reach + labelHeight / 2 + rank * LOOP.step);
  const foot = 14 + 3 * rank;
  const spread = 50 + 12 * rank;
  const top = y + (height * 4) / 3;
  return {
    path: `M${x - foot},${y} C${x - spread},${top} ${x + spread},${top} ${x + foot},${y}`,
    middle: { x, y: y + height },
    samples: [],
  };
}

function rimToward(box: Box, point: Point): Point {
  const { x, y } = centreOf(box);
  const dx = point.x - x;
  const dy = point.y - y;
  const share = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy), 1);
  return { x: x + dx * share, y: y + dy * share };
}
