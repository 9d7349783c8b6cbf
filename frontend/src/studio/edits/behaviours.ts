/**
 * Ready-made behaviours, grafted onto whatever machine an entity already has.
 * The design partner reads the same table in Python, and a test keeps the two in agreement.
 */
import { produce } from "immer";
import table from "../../../../backend/fortress/model/behaviours.json";
import type { Edge, Entity, Fortress } from "../../api/types";
import { type Deed, isPlayable, nodesWhere, type Test } from "../../model/machine";
import { present } from "../../model/present";
import { actionOf } from "../../model/vocabulary";
import { dropStrandedComments } from "./comments";
import { addNode, changeNode, findNode, nodeFor } from "./machine";
import { addIfNew, hasEdge } from "./merging";
import { becomePlayer, joinPlayedNode, playedNodes } from "./player";

interface Behaviour {
  meaning: string;
  /** The question that asks for its target, if it has one. */
  asks?: string;
  /** The target must be another entity. */
  other?: boolean;
  parts: Graft[];
}

/**
 * Phrases are written as in a file, with "self" and "target" for glyphs. "home" is the start or,
 * for a player, where it follows the keys.
 */
interface Graft {
  /** "target" if it changes that entity instead. */
  on?: string;
  /** A key of KINDS. */
  only?: string;
  /** It is left out if the entity's home has one of these actions. */
  except?: string[];
  /** For the present action of its home, one that does more, unless another node has that. */
  home?: Record<string, string | undefined>;
  /** It becomes the player. */
  played?: boolean;
  /** A further action by which a player follows the keys. */
  plays?: string;
  solid?: boolean;
  alert?: boolean;
  /** Source, condition and destination. The source "*" is every node that follows edges. */
  rules?: string[][];
}

type Roles = Record<string, Entity | undefined>;

export const BEHAVIOURS: Record<string, Behaviour> = table;

const KINDS: Record<string, (home: Deed) => unknown> = {
  played: (home) => actionOf(home).plays,
  unplayed: (home) => !actionOf(home).plays,
  moving: (home) => actionOf(home).moves,
  still: (home) => !actionOf(home).moves,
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
      if (!suits(graft, present(entity.nodes[homeOf(entity)]))) continue;
      if (graft.solid && !entity.solid) turnSolid(entity, entities);
      applyGraft(entity, graft, roles);
      dropStrandedComments(entity);
    }
  });
}

function homeOf(entity: Entity): number {
  return playedNodes(entity)[0] ?? 0;
}

function suits({ only, except }: Graft, home: Deed): boolean {
  return Boolean(!only || KINDS[only]?.(home)) && !except?.includes(home.action);
}

function applyGraft(entity: Entity, graft: Graft, roles: Roles): void {
  if (graft.played) becomePlayer(entity);
  if (graft.alert) entity.alert = true;
  const home = homeOf(entity);
  const lacks = (phrase: string) => findNode(entity, readDeed(phrase, roles)) < 0;
  const better = graft.home?.[present(entity.nodes[home]).action];
  if (better && lacks(better)) changeNode(entity, home, readDeed(better, roles));
  if (graft.plays && lacks(graft.plays)) {
    joinPlayedNode(entity, addNode(entity, readDeed(graft.plays, roles)), home);
  }

  const fates = fatesOf(entity);
  const known = entity.nodes.length;
  addRules(entity, graft.rules ?? [], roles);
  for (const source of lastingNodes(entity).filter((number) => number >= known)) {
    for (const { destination, condition, target, n } of fates) {
      addIfNew(entity, { source, destination, condition, target, n });
    }
  }
}

function addRules(entity: Entity, rules: string[][], roles: Roles): void {
  const home = homeOf(entity);
  const homes = isPlayable(entity) ? playedNodes(entity) : [home];
  const named = new Map([["home", home]]);
  const node = (phrase: string) => {
    named.set(phrase, named.get(phrase) ?? nodeFor(entity, readDeed(phrase, roles)));
    return present(named.get(phrase));
  };
  for (const [from = "", condition = "", to = ""] of rules) {
    const sources = from === "*" ? lastingNodes(entity) : from === "home" ? homes : [node(from)];
    const destination = node(to);
    // A way there and back is no use where the action is the home already.
    for (const source of sources.filter((number) => number !== destination || from === to)) {
      addIfNew(entity, { source, destination, ...readTest(condition, roles) });
    }
  }
}

/** The rules by which it dies or transforms whatever it is doing. New nodes must not escape them. */
function fatesOf(entity: Entity): Edge[] {
  const lasting = lastingNodes(entity);
  return entity.edges.filter(
    (edge) =>
      edge.source === lasting[0] &&
      edge.condition !== "none" &&
      !lasting.includes(edge.destination) &&
      lasting.every((source) => hasEdge(entity, { ...edge, source })),
  );
}

function lastingNodes(entity: Entity): number[] {
  return nodesWhere(entity, (deed) => !actionOf(deed).final);
}

/** Whoever used to walk into it now meets it from next door. */
function turnSolid(entity: Entity, cast: Entity[]): void {
  entity.solid = true;
  for (const walker of cast.filter(({ nodes }) => nodes.some((node) => actionOf(node).moves))) {
    meetNextDoor(walker, entity.glyph);
    meetNextDoor(entity, walker.glyph);
  }
}

function meetNextDoor(entity: Entity, glyph: string): void {
  const touches = (edge: Edge) => edge.condition === "touch" && edge.target === glyph;
  const first = entity.edges.filter(touches).map((edge) => ({ ...edge, condition: "nextTo" }));
  if (first.length === 0) return;
  // Written first, they are still tried before the other `nextTo` edges.
  const others = entity.edges.splice(0).filter((edge) => !touches(edge));
  for (const edge of [...first, ...others]) addIfNew(entity, edge);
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
