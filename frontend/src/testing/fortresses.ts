import type { Entity, Fortress } from "../api/types";
import { Program } from "../engine/program";

/** An entity that goes round its actions, a tick at each. */
export function cycling(glyph: string, ...actions: string[]): Entity {
  return {
    glyph,
    name: "",
    solid: false,
    alert: false,
    colour: null,
    sprite: null,
    origin: "",
    nodes: actions.map((action) => ({ action, target: null, position: null })),
    edges: actions.map((_, source) => {
      const destination = (source + 1) % actions.length;
      return { source, destination, condition: "none", target: null, n: null };
    }),
  };
}

/** A corridor with walls all round, given as its one row: "a...b". */
export function corridor(row: string, entities: Entity[], more: Partial<Fortress> = {}): Program {
  return new Program(room([row], entities, more));
}

/** A fortress with walls all round, given as the rows inside them. */
export function room(rows: string[], entities: Entity[], more: Partial<Fortress> = {}): Fortress {
  const wall = "#".repeat(rows[0].length + 2);
  return {
    version: 1,
    name: "",
    notes: "",
    seed: "1",
    rules: "online",
    inactive_limit: 100,
    font: "jetbrains-mono",
    parent: "",
    win: [],
    lose: [],
    entities,
    map: [wall, ...rows.map((row) => `#${row.replace(/[^#]/g, ".")}#`), wall],
    instances: rows.flatMap((row, y) =>
      [...row].flatMap((glyph, x) => (".#".includes(glyph) ? [] : [{ glyph, x: x + 1, y: y + 1 }])),
    ),
    ...more,
  };
}

/** An entity from lines as in a file: "move", "chase f", "0-1: within f 4". */
export function entity(glyph: string, ...lines: string[]): Entity {
  const edges = lines
    .map((line) => /^(\d+)-(\d+): (\w+) ?(\D)? ?(\d+)?$/.exec(line))
    .filter(Boolean);
  return {
    ...cycling(glyph),
    nodes: lines
      .filter((line) => !line.includes(":"))
      .map((line) => line.split(" "))
      .map(([action, target = null]) => ({ action, target, position: null })),
    edges: edges.map(([, source, destination, condition, target = null, n]) => {
      return { source: +source, destination: +destination, condition, target, n: n ? +n : null };
    }),
  };
}

/** The other way round. */
export function linesOf({ nodes, edges }: Entity): string[] {
  const words = (...parts) => parts.filter((part) => part !== null).join(" ");
  return [
    ...nodes.map(({ action, target }) => words(action, target)),
    ...edges.map((edge) =>
      words(`${edge.source}-${edge.destination}:`, edge.condition, edge.target, edge.n),
    ),
  ];
}

/** The rows inside the walls, each cell showing its newest instance. */
export function rowsOf({ map, instances }: Pick<Fortress, "map" | "instances">): string[] {
  const rows = map.map((row) => [...row]);
  for (const { glyph, x, y } of instances) rows[y][x] = glyph;
  return rows.slice(1, -1).map((row) => row.slice(1, -1).join(""));
}

export const POND = room(
  ["H...", ".#..", "..ff"],
  [
    entity("H", "move", "chase f", "take f", "0-1: within f 4", "1-2: touch f", "2-0: none"),
    entity("f", "move", "flee H", "0-1: nextTo H", "1-0: none"),
  ],
  { win: [{ kind: "no", target: "f", on: null, n: null }] },
);

/** A game with chance in it, in which every other tick takes a key. */
export const HUNT = room(
  ["@....", ".#.w.", "...#w"],
  [
    cycling("@", "play_move", "idle"),
    entity("w", "move", "chase @", "0-1: within @ 3", "1-0: chance 40"),
  ],
);
