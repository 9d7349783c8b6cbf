/**
 * Ready-made behaviours, grafted onto whatever machine an entity already has.
 * The design partner reads the same table in Python, and a test keeps the two in agreement.
 */

import { produce } from "immer";
import table from "../../../../../backend/fortress/model/edits/behaviours.json";
import type { Edge, Entity, Fortress } from "../../../api/types";
import { nodesWhere, spellCondition, spellNode } from "../../../model/machine";
import { type Action, blank, type Condition, mapGlyphs } from "../../../model/phrases";
import { required } from "../../../model/required";
import { isFallback, isFinal, listens, moves } from "../../../model/rules";
import { dropStrandedComments } from "../comments";
import { addNode, changeNode, copyEdge, findNode, nodeFor } from "./machine";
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

/** These are in the JSON form, with "self" and "target" for glyphs. */
type ActionForm = Pick<Action, "action"> & Partial<Action>;
type ConditionForm = Pick<Condition, "condition"> & Partial<Condition>;

/**
 * "home" is the start or, for a player, where it follows the keys. "*" is every node that follows
 * edges.
 */
interface Rule {
  from: ActionForm | string;
  when: ConditionForm;
  to: ActionForm | string;
}

interface Graft {
  /** "target" if it changes that entity instead. */
  on?: string;
  /** A key of KINDS. */
  only?: string;
  /** It is left out if the entity's home has one of these actions. */
  except?: string[];
  /** For the present action of its home, one that does more, unless another node has that. */
  home?: Record<string, ActionForm | undefined>;
  /** It becomes the player. */
  played?: boolean;
  /** A further action by which a player follows the keys. */
  plays?: ActionForm;
  solid?: boolean;
  alert?: boolean;
  rules?: Rule[];
}

type Roles = Record<string, Entity | undefined>;

export const BEHAVIOURS: Record<string, Behaviour> = table;

const KINDS: Record<string, (home: Action) => unknown> = {
  played: listens,
  unplayed: (home) => !listens(home),
  moving: moves,
  still: (home) => !moves(home),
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
    for (const graft of required(BEHAVIOURS[name]).parts) {
      const entity = required(roles[graft.on ?? "self"]);
      if (!suits(graft, required(entity.nodes[homeOf(entity)]))) continue;
      if (graft.solid && !entity.solid) turnSolid(entity, entities);
      applyGraft(entity, graft, roles);
      dropStrandedComments(entity);
    }
  });
}

function homeOf(entity: Entity): number {
  return playedNodes(entity)[0] ?? 0;
}

function suits({ only, except }: Graft, home: Action): boolean {
  return Boolean(!only || KINDS[only]?.(home)) && !except?.includes(home.action);
}

function applyGraft(entity: Entity, graft: Graft, roles: Roles): void {
  if (graft.played) becomePlayer(entity);
  if (graft.alert) entity.alert = true;
  const home = homeOf(entity);
  const lacks = (form: ActionForm) => findNode(entity, readAction(form, roles)) < 0;
  const better = graft.home?.[spellNode(required(entity.nodes[home]))];
  if (better && lacks(better)) changeNode(entity, home, readAction(better, roles));
  if (graft.plays && lacks(graft.plays)) {
    const joining = addNode(entity, readAction(graft.plays, roles));
    joinPlayedNode(entity, joining, home);
  }

  const fates = fatesOf(entity);
  const known = entity.nodes.length;
  addRules(entity, graft.rules ?? [], roles);
  for (const source of lastingNodes(entity).filter((number) => number >= known)) {
    for (const fate of fates) addIfNew(entity, copyEdge(fate, source));
  }
}

function addRules(entity: Entity, rules: Rule[], roles: Roles): void {
  const home = homeOf(entity);
  const homes = playedNodes(entity).length > 0 ? playedNodes(entity) : [home];
  const named = new Map<string, number>();
  const node = (form: ActionForm | string) => {
    if (typeof form === "string") return home;
    const action = readAction(form, roles);
    const number = named.get(spellNode(action)) ?? nodeFor(entity, action);
    named.set(spellNode(action), number);
    return number;
  };
  const sourcesOf = (from: Rule["from"]) => {
    if (from === "*") return lastingNodes(entity);
    return from === "home" ? homes : [node(from)];
  };
  for (const { from, when, to } of rules) {
    const sources = sourcesOf(from);
    const destination = node(to);
    const isLoop = JSON.stringify(from) === JSON.stringify(to);
    // A way there and back is no use where the action is the home already.
    for (const source of sources.filter((number) => number !== destination || isLoop)) {
      addIfNew(entity, { source, destination, ...readCondition(when, roles) });
    }
  }
}

/** The rules by which it dies or transforms whatever it is doing. New nodes must not escape them. */
function fatesOf(entity: Entity): Edge[] {
  const lasting = lastingNodes(entity);
  return entity.edges.filter(
    (edge) =>
      edge.source === lasting[0] &&
      !isFallback(edge) &&
      !lasting.includes(edge.destination) &&
      lasting.every((source) => hasEdge(entity, { ...edge, source })),
  );
}

function lastingNodes(entity: Entity): number[] {
  return nodesWhere(entity, (node) => !isFinal(node));
}

/** Whoever used to walk into it now meets it from next door. */
function turnSolid(entity: Entity, cast: Entity[]): void {
  entity.solid = true;
  for (const walker of cast.filter(({ nodes }) => nodes.some(moves))) {
    meetNextDoor(walker, entity.glyph);
    meetNextDoor(entity, walker.glyph);
  }
}

function meetNextDoor(entity: Entity, glyph: string): void {
  const touches = (edge: Edge) => spellCondition(edge) === `touch ${glyph}`;
  const first = entity.edges.filter(touches).map((edge) => ({ ...edge, condition: "nextTo" }));
  if (first.length === 0) return;
  // Written first, they are still tried before the other `nextTo` edges.
  const others = entity.edges.filter((edge) => !touches(edge));
  entity.edges = [];
  for (const edge of [...first, ...others]) addIfNew(entity, edge);
}

function readAction(form: ActionForm, roles: Roles): Action {
  return withRoles({ ...blank.action(form.action), ...form }, roles);
}

function readCondition(form: ConditionForm, roles: Roles): Condition {
  // Nothing can step into a solid entity's cell to touch it.
  const untouchable = form.condition === "touch" && roles.target?.solid;
  const condition = untouchable ? "nextTo" : form.condition;
  return withRoles({ ...blank.condition(condition), ...form, condition }, roles);
}

function withRoles<Some extends Action | Condition>(phrase: Some, roles: Roles): Some {
  return mapGlyphs(phrase, (role) => required(roles[role]).glyph);
}
