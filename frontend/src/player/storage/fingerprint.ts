import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Fortress } from "../../api/types";

/** Equal for fortresses in which the same seed and keys give the same run, whatever they are called. */
export function fingerprintOf(fortress: Fortress): string {
  const { rules, inactive_limit, map, instances, entities, win, lose } = fortress;
  const parts = [
    [rules, inactive_limit, map],
    instances.map(({ glyph, x, y }) => [glyph, x, y]),
    [win, lose].map((goal) => goal.map(({ kind, target, on, n }) => [kind, target, on, n])),
    entities.map(({ glyph, solid, alert, nodes, edges }) => [
      [glyph, solid, alert],
      nodes.map(({ action, target }) => [action, target]),
      edges.map((edge) => [edge.source, edge.destination, edge.condition, edge.target, edge.n]),
    ]),
  ];
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts)))).slice(0, 24);
}
