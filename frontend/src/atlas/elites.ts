/** An archive of MAP-Elites, as search/evolution/atlas.py writes it. */
import { base64 } from "@scure/base";
import type { Entity, Fortress, MachineNode } from "../api/types";
import { required } from "../model/required";
import { conditionOf } from "../model/vocabulary";

export interface Elite {
  readonly cell: readonly [number, number];
  readonly fitness: number;
  readonly measures: readonly number[];
  /** For each entity, the number of its machine. */
  readonly machines: readonly number[];
  readonly placements: readonly [entity: number, cell: number][];
}

export interface Archive {
  readonly blank: Fortress;
  readonly glyphs: readonly string[];
  readonly nodes: readonly MachineNode[];
  readonly conditions: readonly string[];
  readonly measures: readonly [string, string];
  readonly bounds: readonly [[number, number], [number, number]];
  /** The cells along each measure. */
  readonly side: number;
  readonly machines: readonly string[];
  readonly elites: readonly Elite[];
}

const STRIDE = 64;
const EDGE_COLUMNS = 5;

export async function fortressOf(archive: Archive, elite: Elite): Promise<Fortress> {
  const entities = elite.machines.map(async (machine, number) =>
    entityOf(archive, number, await unpack(required(archive.machines[machine]))),
  );
  const instances = elite.placements.map(([entity, cell]) => ({
    glyph: required(archive.glyphs[entity]),
    x: cell % STRIDE,
    y: Math.floor(cell / STRIDE),
  }));
  return { ...archive.blank, entities: await Promise.all(entities), instances };
}

async function unpack(text: string): Promise<Int16Array> {
  const packed = new Blob([Uint8Array.from(base64.decode(text))]).stream();
  const bytes = new Response(packed.pipeThrough(new DecompressionStream("deflate")));
  return new Int16Array(await bytes.arrayBuffer());
}

function entityOf(
  { glyphs, nodes: choices, conditions }: Archive,
  number: number,
  numbers: Int16Array,
): Entity {
  const end = 1 + required(numbers[0]);
  const count = (numbers.length - end) / EDGE_COLUMNS;
  const edges = Array.from({ length: count }, (_, edge) => {
    const at = (column: number) => required(numbers[end + column * count + edge]);
    const condition = required(conditions[at(2)]);
    const fields = conditionOf({ condition }).slots?.map(({ field }) => field) ?? [];
    const target = fields.includes("target") ? required(glyphs[at(3)]) : null;
    const n = fields.includes("n") ? at(4) : null;
    return { source: at(0), destination: at(1), condition, target, n };
  });
  const nodes = Array.from(numbers.subarray(1, end), (choice) => required(choices[choice]));
  const plain = { name: "", solid: false, alert: false, colour: null, sprite: null, origin: "" };
  return { ...plain, glyph: required(glyphs[number]), nodes, edges };
}
