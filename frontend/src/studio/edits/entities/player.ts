/** The nodes at which an entity follows the keys. Changes are made in place, on a draft of it. */

import type { Edge, Entity, Rule } from "../../../api/types";
import { nodesWhere, reachableNodes } from "../../../model/machine";
import { type Action, blank } from "../../../model/phrases";
import { required } from "../../../model/required";
import {
  actionsOf,
  has,
  isFinal,
  isInert,
  isSimple,
  listens,
  moves,
  targetsOf,
} from "../../../model/rules";
import { ACTIONS } from "../../../model/vocabulary";
import { addEdge, copyEdge, findNode, makeStart, nodeFor } from "./machine";
import { adoptEdge, changeOrMerge, hasEdge } from "./merging";

const FOLLOWING_KEYS: Action = { action: "play_move", target: null };

export function playedNodes(entity: Entity): number[] {
  return nodesWhere(entity, listens);
}

/** The keys move it instead, and it pushes, avoids and does all else as before. */
export function becomePlayer(entity: Entity): void {
  const played = playedNodes(entity).map((number) => ({ ...required(entity.nodes[number]) }));
  const aimed = entity.nodes.filter(isSimple).flatMap(({ action, target }) => {
    const form = playedForm(action);
    return form && target ? [{ was: { action, target }, now: { action: form, target } }] : [];
  });
  const home = played[0] ?? aimed[0]?.now ?? FOLLOWING_KEYS;
  const roaming = entity.nodes
    .filter((node) => !node.more && movesByItself(node) && !playedForm(node.action))
    .flatMap(actionsOf);

  stopTurning(entity);
  fireByKey(entity);
  if (isInert(required(entity.nodes[0]))) changeOrMerge(entity, 0, home);
  for (const { was, now } of aimed) changeOrMerge(entity, findNode(entity, was), now);
  for (const action of roaming) changeOrMerge(entity, findNode(entity, action), home);
  if (!reachableNodes(entity).has(findNode(entity, home))) startWithKeys(entity, home);
  if (aimed.length > 0) joinPlayedNodes(entity, findNode(entity, home));
}

/**
 * A node pushes or avoids one target, so a player with several has a node for each, and changes
 * to the one whose target is next to it. Each offers the rules of `home`.
 */
export function joinPlayedNode(entity: Entity, joining: number, home: number): void {
  const others = playedNodes(entity).filter((number) => number !== joining);
  const rules = entity.edges.filter(
    ({ source, destination }) => source === home && !playedNodes(entity).includes(destination),
  );
  for (const rule of rules) adoptEdge(entity, copyEdge(rule, joining));
  for (const other of others) {
    addSwitch(entity, other, joining);
    addSwitch(entity, joining, other);
  }
}

/** A patrol turns back at a wall, which would spoil a player's aim. */
function stopTurning(entity: Entity): void {
  const onlyTurns = ({ source, destination, then }: Edge) =>
    source === destination && then?.every((action) => has(action, "turns"));
  if (entity.edges.some(onlyTurns)) entity.edges = entity.edges.filter((edge) => !onlyTurns(edge));
}

/** What it fired at whatever it saw, it now fires ahead at the action key. */
function fireByKey(entity: Entity): void {
  const isShot = ({ parts, then }: Rule) =>
    parts.some(({ condition }) => condition === "sees") &&
    then.every(({ action, place }) => action === "add" && place);
  const { whenever = [] } = entity;
  const shots = new Set(whenever.filter(isShot).flatMap((rule) => targetsOf(rule, "creates")));
  if (shots.size === 0) return;
  const parts = [{ ...blank.condition("key"), place: "action" }];
  const then = [...shots].map((target) => ({ action: "add", target, place: "ahead" }));
  entity.whenever = [...whenever.filter((rule) => !isShot(rule)), { parts, then }];
}

function joinPlayedNodes(entity: Entity, home: number): void {
  const played = playedNodes(entity);
  const aimed = played.filter((number) => entity.nodes[number]?.target !== null);
  // Left in, these would have it stop pushing at random.
  const flips = (edge: Edge) =>
    isSimple(edge) &&
    edge.target === null &&
    played.includes(edge.source) &&
    aimed.includes(edge.destination);
  entity.edges = entity.edges.filter((edge) => !flips(edge));
  for (const number of played) if (number !== home) joinPlayedNode(entity, number, home);
}

/** Each node tries the next ones first, so beside several targets it comes round to them all. */
function addSwitch(entity: Entity, source: number, destination: number): void {
  const { target } = required(entity.nodes[destination]);
  if (target === null) return;
  const count = entity.nodes.length;
  const ahead = (number: number) => (number - source + count) % count;
  const edge: Edge = { source, destination, condition: "nextTo", target, n: null };
  if (hasEdge(entity, edge)) return;
  const further = entity.edges.findIndex(
    (other) =>
      other.source === source &&
      other.condition === "nextTo" &&
      playedNodes(entity).includes(other.destination) &&
      ahead(other.destination) > ahead(destination),
  );
  entity.edges.splice(further < 0 ? entity.edges.length : further, 0, edge);
}

/** What it used to start with, it now does from time to time. */
function startWithKeys(entity: Entity, home: Action): void {
  const number = nodeFor(entity, home);
  addEdge(entity, number, { condition: "chance", target: null, n: 25 }, 0);
  if (!isFinal(required(entity.nodes[0]))) {
    adoptEdge(entity, { source: 0, destination: number, condition: "none", target: null, n: null });
  }
  makeStart(entity, number);
}

function playedForm(action: string): string | undefined {
  return Object.entries(ACTIONS).find(([, row]) => row.slots && row.plays === action)?.[0];
}

function movesByItself(action: Action): boolean {
  return moves(action) && !listens(action);
}
