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
    nodes: actions.map((action) => ({ action, target: null, position: null })),
    edges: actions.map((_, source) => {
      const destination = (source + 1) % actions.length;
      return { source, destination, condition: "none", target: null, n: null };
    }),
  };
}

/** A corridor with walls all round, given as its one row: "a...b". */
export function corridor(row: string, entities: Entity[], more: Partial<Fortress> = {}): Program {
  const wall = "#".repeat(row.length + 2);
  return new Program({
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
    map: [wall, `#${".".repeat(row.length)}#`, wall],
    instances: [...row].flatMap((glyph, x) => (glyph === "." ? [] : [{ glyph, x: x + 1, y: 1 }])),
    ...more,
  });
}
