/** Adds one part of a behaviour to a machine. In place, on a draft. */

import type { Edge, Entity, Rule } from "../../../api/types";
import { nodesWhere, spellAsking, spellEdge, spellNode } from "../../../model/machine";
import { required } from "../../../model/required";
import { type Doing, isFallback, isFinal } from "../../../model/rules";
import { setActionsIn } from "../entities/lines";
import { addNode, changeNode, copyEdge, findNode, nodeFor } from "../entities/machine";
import { addIfNew, hasEdge } from "../entities/merging";
import { joinPlayedNode, playedNodes } from "../entities/player";
import { addInTurn, spreadErrands } from "./errands";
import { bringWithinReach } from "./meetings";
import { extended, shareRewards } from "./rewards";
import type { EdgeForm, Graft } from "./table";

export function homeOf(entity: Entity): number {
  return playedNodes(entity)[0] ?? 0;
}

/** `graft` has the fortress's glyphs and names already. */
export function applyGraft(entity: Entity, graft: Graft, cast: Entity[]): void {
  for (const rule of graft.whenever ?? []) {
    bringWithinReach(rule, entity, cast);
    addWhenever(entity, rule);
    for (const { action, target } of rule.then) {
      if (action === "take" && target) shareRewards(entity, target);
    }
  }
  if (graft.alert) entity.alert = true;
  const home = homeOf(entity);
  const lacks = (doing: Doing) => findNode(entity, doing) < 0;
  const better = graft.home?.[spellNode(required(entity.nodes[home]))];
  if (better && lacks(better)) changeNode(entity, home, better);
  if (graft.plays && lacks(graft.plays)) joinPlayedNode(entity, addNode(entity, graft.plays), home);

  const fates = fatesOf(entity);
  const known = entity.nodes.length;
  const old = new Set(entity.edges.map(spellEdge));
  for (const form of graft.rules ?? []) addEdges(entity, form);
  spreadErrands(entity, home, old);
  for (let source = known; source < entity.nodes.length; source++) {
    for (const fate of fates) addIfNew(entity, copyEdge(fate, source));
  }
}

/** It joins a rule that asks the same, which might otherwise take the target from under it. */
function addWhenever(entity: Entity, added: Rule): void {
  entity.whenever ??= [];
  const twin = entity.whenever.find((rule) => spellAsking(rule) === spellAsking(added));
  if (twin) setActionsIn(twin, extended(twin.then, added.then));
  else entity.whenever.push(added);
}

function addEdges(entity: Entity, { from, when, to }: EdgeForm): void {
  const homes = playedNodes(entity).length > 0 ? playedNodes(entity) : [0];
  const sources = from === "home" ? homes : [nodeFor(entity, from)];
  const destination = to === "home" ? homeOf(entity) : nodeFor(entity, to);
  const isLoop = JSON.stringify(from) === JSON.stringify(to);
  // A way there and back is no use where the action is the home already.
  for (const source of sources.filter((number) => number !== destination || isLoop)) {
    addInTurn(entity, { source, destination, ...when });
  }
}

/** The rules by which it dies or transforms whatever it is doing. New nodes must not escape them. */
function fatesOf(entity: Entity): Edge[] {
  const lasting = nodesWhere(entity, (node) => !isFinal(node));
  return entity.edges.filter(
    (edge) =>
      edge.source === lasting[0] &&
      !isFallback(edge) &&
      !lasting.includes(edge.destination) &&
      lasting.every((source) => hasEdge(entity, { ...edge, source })),
  );
}
