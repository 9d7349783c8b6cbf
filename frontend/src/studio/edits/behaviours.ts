/**
 * Ready-made behaviours, grafted onto whatever machine an entity already has.
 * The design partner reads the same table in Python, and a test keeps the two in agreement.
 */
import { produce } from "immer";
import table from "../../../../backend/fortress/model/behaviours.json";
import type { Edge, Entity, Fortress } from "../../api/types";
import { type Deed, spellEdge, type Test } from "../../model/machine";
import { present } from "../../model/present";
import { actionOf } from "../../model/vocabulary";
import { findNode, nodeFor, removeNodes, startWith } from "./machine";

interface Behaviour {
  meaning: string;
  /** The question that asks for its target, if it has one. */
  asks?: string;
  /** The target must be another entity. */
  other?: boolean;
  parts: Graft[];
}

/** Phrases are written as in a file, with "self" and "target" for glyphs. "home" is the start. */
interface Graft {
  /** "target" if it changes that entity instead. */
  on?: string;
  /** A key of KINDS. */
  only?: string;
  /** For the present action of its home, or "*" for any, the action to have instead. */
  home?: Record<string, string | undefined>;
  /** Every other node that moves it is merged into its home. */
  absorbs_moves?: boolean;
  solid?: boolean;
  alert?: boolean;
  /** Source, condition and destination. The source "*" is every node that follows edges. */
  rules?: string[][];
}

type Roles = Record<string, Entity | undefined>;

export const BEHAVIOURS: Record<string, Behaviour> = table;

const homeOf = ({ nodes }: Entity) => present(nodes[0]);
const KINDS: Record<string, (entity: Entity) => unknown> = {
  played: (entity) => actionOf(homeOf(entity)).plays,
  unplayed: (entity) => !actionOf(homeOf(entity)).plays,
  moving: (entity) => actionOf(homeOf(entity)).moves,
  still: (entity) => !actionOf(homeOf(entity)).moves,
};

/** `self` and `target` are numbers in the cast. */
export function addBehaviour(
  fortress: Fortress,
  name: string,
  self: number,
  target: number,
): Fortress {
  return produce(fortress, ({ entities }) => {
    const roles: Roles = { self: entities[self], target: entities[target] };
    for (const graft of present(BEHAVIOURS[name]).parts) {
      const entity = present(roles[graft.on ?? "self"]);
      if (!graft.only || KINDS[graft.only]?.(entity)) applyGraft(entity, graft, roles);
    }
  });
}

function applyGraft(entity: Entity, graft: Graft, roles: Roles): void {
  const home = graft.home?.[homeOf(entity).action] ?? graft.home?.["*"];
  if (home) {
    const found = findNode(entity, readDeed(home, roles));
    if (found !== 0) startWith(entity, found < 0 ? readDeed(home, roles) : found);
  }
  if (graft.absorbs_moves) absorbMoves(entity);
  if (graft.solid) entity.solid = true;
  if (graft.alert) entity.alert = true;

  const named = new Map([["home", 0]]);
  const node = (phrase: string) => {
    named.set(phrase, named.get(phrase) ?? nodeFor(entity, readDeed(phrase, roles)));
    return present(named.get(phrase));
  };
  for (const [from = "", condition = "", to = ""] of graft.rules ?? []) {
    const sources =
      from === "*" ? nodesWhere(entity, (deed) => !actionOf(deed).final) : [node(from)];
    const [test, destination] = [readTest(condition, roles), node(to)];
    for (const source of sources) addIfNew(entity, { source, destination, ...test });
  }
}

function absorbMoves(entity: Entity): void {
  const movers = nodesWhere(entity, (deed) => actionOf(deed).moves).filter((number) => number > 0);
  const merged = (number: number) => (movers.includes(number) ? 0 : number);
  for (const edge of entity.edges.splice(0)) {
    const [source, destination] = [merged(edge.source), merged(edge.destination)];
    if (source !== 0 || destination !== 0) addIfNew(entity, { ...edge, source, destination });
  }
  removeNodes(entity, movers);
}

function nodesWhere({ nodes }: Entity, wanted: (deed: Deed) => unknown): number[] {
  return nodes.flatMap((node, number) => (wanted(node) ? [number] : []));
}

function addIfNew({ edges }: Entity, edge: Edge): void {
  if (!edges.some((other) => spellEdge(other) === spellEdge(edge))) edges.push(edge);
}

function readDeed(phrase: string, roles: Roles): Deed {
  const [action = "", role = ""] = phrase.split(" ");
  return { action, target: roles[role]?.glyph ?? null };
}

function readTest(phrase: string, roles: Roles): Test {
  const [condition = "", role = ""] = phrase.split(" ");
  const [target, n] = [roles[role], /\d+$/.exec(phrase)];
  // Nothing can step into a solid entity's cell to touch it.
  const untouchable = condition === "touch" && roles.target?.solid;
  return {
    condition: untouchable ? "nextTo" : condition,
    target: target?.glyph ?? null,
    n: n && Number(n[0]),
  };
}
