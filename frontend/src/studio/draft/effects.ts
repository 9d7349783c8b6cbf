/** In words, what an edit did besides what it was asked to do. */

import type { Comment, Edge, Entity, Fortress } from "../../api/types";
import { spellCondition, spellEdge, spellNode } from "../../model/machine";
import { required } from "../../model/required";
import { targetsOf } from "../../model/rules";
import { counted, labelOf } from "../../model/wording";
import { fearsBlade, hurtBy, woundFrom } from "../edits/behaviours/blows";
import { breedsOnFood } from "../edits/behaviours/lifeCycle";
import { isSame } from "./equality";

export interface Effects {
  /** Whole sentences, or nothing. */
  readonly message: string;
  /** A node, a rule or a comment has gone. */
  readonly removes: boolean;
}

/** An entity before and after. */
type Versions = readonly [old: Entity, now: Entity];

const LIST = new Intl.ListFormat("en");

/** `subject` is the glyph of the entity that was meant to get new rules, or to be added. */
export function sideEffects(before: Fortress, after: Fortress, subject: string): Effects {
  const cast = before.entities.flatMap((old): Versions[] => {
    const now = after.entities.find(({ glyph }) => glyph === old.glyph);
    return now ? [[old, now]] : [];
  });
  const eased = cast.flatMap((versions) => easings(versions, after));
  const unexplained = cast.filter(([old]) => eased.every(({ glyph }) => glyph !== old.glyph));
  const others = unexplained.filter(([old]) => old.glyph !== subject);
  const changes = [...fortressPartsChanged(before, after), ...rulesChanged(others)];
  const changed = changes.length > 0 ? [`That changed ${LIST.format(changes)}.`] : [];
  const losses = [...unexplained.flatMap(partsLost), ...commentsLost(before, after)];
  const sentences = [
    ...changed,
    ...eased.map(({ sentence }) => sentence),
    ...helpersAdded(before, after, subject),
    ...cast.flatMap(traitsChanged),
    ...cast.flatMap((versions) => oddRulesExplained(versions, after)),
    ...losses,
  ];
  return { message: sentences.join(" "), removes: losses.length > 0 };
}

/** One sentence, or none. Only the Text tab shows comments, so they would go unnoticed. */
export function commentsLost(before: Fortress, after: Fortress): string[] {
  const lost = unmatched(commentsIn(before), commentsIn(after), (a, b) => a === b).length;
  return lost > 0 ? [`${counted(lost, "comment was", "comments were")} removed.`] : [];
}

export function commentsIn(fortress: Fortress): string[] {
  const { comments = [], entities, numbers = [], scatter = [], more_levels = [] } = fortress;
  const parts = [
    ...[fortress, ...more_levels].flatMap(({ instances }) => instances),
    ...entities.flatMap((entity) => [
      ...entity.nodes,
      ...entity.edges,
      ...(entity.whenever ?? []),
      ...(entity.numbers ?? []),
    ]),
    ...numbers,
    ...scatter,
    ...(fortress.palette ?? []),
  ];
  const all: Comment[] = [
    ...comments,
    ...[...entities, ...more_levels].flatMap((owner) => owner.comments ?? []),
    ...parts.flatMap((part) => part.comment ?? []),
  ];
  return all.flatMap(({ above, beside }) => (beside ? [...above, beside] : above));
}

function fortressPartsChanged(before: Fortress, after: Fortress): string[] {
  const known = new Set(before.entities.map(({ glyph }) => glyph));
  const places = ({ instances }: Fortress) =>
    instances.filter(({ glyph }) => known.has(glyph)).map(({ glyph, x, y }) => [glyph, x, y]);
  const parts: Record<string, (fortress: Fortress) => unknown> = {
    "the goal to win": ({ win }) => win,
    "the goal to lose": ({ lose }) => lose,
    "the map": (fortress) => [fortress.map, places(fortress)],
    "the notes": ({ notes }) => notes,
    "the inactivity limit": ({ inactive_limit }) => inactive_limit,
  };
  return Object.entries(parts)
    .filter(([, partOf]) => !isSame(partOf(before), partOf(after)))
    .map(([name]) => name);
}

function helpersAdded(before: Fortress, after: Fortress, subject: string): string[] {
  const known = new Set([subject, ...before.entities.map(({ glyph }) => glyph)]);
  const names = after.entities.filter(({ glyph }) => !known.has(glyph)).map(labelOf);
  return names.length > 0 ? [`${LIST.format(names)} joined the cast.`] : [];
}

function rulesChanged(cast: readonly Versions[]): string[] {
  const rulesOf = ({ nodes, edges, whenever = [] }: Entity) => [
    nodes.map(spellNode),
    edges.map(spellEdge),
    whenever.map((rule) => spellCondition(rule)),
  ];
  const names = cast
    .filter(([old, now]) => !isSame(rulesOf(old), rulesOf(now)))
    .map(([, now]) => labelOf(now));
  return names.length > 0 ? [`the rules of ${LIST.format(names)}`] : [];
}

function traitsChanged([old, now]: Versions): string[] {
  const traits = (["solid", "alert"] as const)
    .filter((trait) => old[trait] !== now[trait])
    .map((trait) => `${now[trait] ? "now" : "no longer"} ${trait}`);
  const meaning = now.alert && !old.alert ? ": it reacts once everyone has moved" : "";
  return traits.length > 0 ? [`${labelOf(now)} is ${LIST.format(traits)}${meaning}.`] : [];
}

/** New rules whose purpose their sentences do not show. */
function oddRulesExplained([old, now]: Versions, { entities }: Fortress): string[] {
  const name = labelOf(now);
  const sentences = entities
    .filter(({ glyph }) => fearsBlade(now, glyph) && !fearsBlade(old, glyph))
    .map(
      (blade) =>
        `${name} has new rules for being struck by ${labelOf(blade)}, even as it steps away.`,
    );
  if (breedsOnFood(now) && !breedsOnFood(old)) {
    sentences.push(
      `So that its food lasts, ${name} now eats only when hungry, gets more from a meal, and breeds only while food is plentiful.`,
    );
  }
  return sentences;
}

/** Its rules for taking an entity have given way to that entity's rules for being hurt. */
function easings([old, now]: Versions, after: Fortress): { glyph: string; sentence: string }[] {
  const takes = ({ whenever = [] }: Entity, { glyph }: Entity) =>
    whenever.some((rule) => targetsOf(rule, "removes").includes(glyph));
  return after.entities.flatMap((victim) => {
    const wound = woundFrom(victim, now.glyph);
    if (!wound || !takes(old, victim) || takes(now, victim)) return [];
    const cost = `${labelOf(victim)}'s ${hurtBy(wound, victim)}`;
    const sentence = `${labelOf(now)} now lowers ${cost}, instead of taking ${labelOf(victim)} at once.`;
    return [{ glyph: now.glyph, sentence }];
  });
}

function partsLost([old, now]: Versions): string[] {
  const nodes = old.nodes.length - now.nodes.length;
  const whenever = (old.whenever?.length ?? 0) - (now.whenever?.length ?? 0);
  const rules = rulesLost(old, now) + Math.max(whenever, 0);
  const parts = [
    ...(nodes > 0 ? [counted(nodes, "node")] : []),
    ...(rules > 0 ? [counted(rules, "rule")] : []),
  ];
  return parts.length > 0 ? [`${labelOf(now)} lost ${LIST.format(parts)}.`] : [];
}

/** A rule lives on with another number, or at a node that has taken the place of its own. */
function rulesLost(old: Entity, now: Entity): number {
  const was = old.nodes.map(spellNode);
  const is = now.nodes.map(spellNode);
  const follows = (from: number, to: number) =>
    was[from] === is[to] || !is.includes(required(was[from]));
  // What turns solid is met from next door instead.
  const sense = ({ condition }: Edge) => (condition === "touch" ? "nextTo" : condition);
  const livesOnAs = (edge: Edge, heir: Edge) =>
    edge.target === heir.target &&
    sense(edge) === sense(heir) &&
    follows(edge.source, heir.source) &&
    follows(edge.destination, heir.destination);
  // Those whose nodes are both still there choose first, since each has the fewest heirs.
  const kept = ({ source, destination }: Edge) =>
    [source, destination].filter((node) => is.includes(required(was[node]))).length;
  const edges = old.edges.toSorted((a, b) => kept(b) - kept(a));
  return unmatched(edges, now.edges, livesOnAs).length;
}

/** Each heir stands for one item at most. */
function unmatched<Item>(
  items: readonly Item[],
  heirs: readonly Item[],
  matches: (item: Item, heir: Item) => boolean,
): Item[] {
  const free = [...heirs];
  return items.filter((item) => {
    const place = free.findIndex((heir) => matches(item, heir));
    if (place >= 0) free.splice(place, 1);
    return place < 0;
  });
}
