/** A fortress has the lowest version of the format that can hold it. */
import type { Entity, Fortress } from "../api/types";
import { followsFacing, GROUND_SPRITES, hasSecondFrame } from "./look";
import { spellNode, usesOddLiteral } from "./machine";
import { USUAL_FACING } from "./map";
import { versionOfPhrase } from "./phrases";
import { remembered } from "./remembered";
import { isInert, type Line, phrasesOf } from "./rules";

export const NEWEST_VERSION = 2;

/** A comment on one of these has it written, and version 1 could not read that. */
const NEW_LINES = /^(wrap|turns|realtime|view|level_name|level_notes|whenever|numbers|scatter)\b/;
const LOOK_LINES = /^(palette|hints|tags)\b/;

export function withLowestVersion(fortress: Fortress): Fortress {
  const version = hasNewLook(fortress) || hasNewRules(fortress) ? 2 : 1;
  return version === fortress.version ? fortress : { ...fortress, version };
}

/** Whether it needs version 2 for more than its look. Whatever bears on a run goes by this. */
export function hasNewRules(fortress: Fortress): boolean {
  const { wrap, turns = "ordered", realtime, view, level_name, level_notes } = fortress;
  const blocks = [fortress.numbers, fortress.scatter, fortress.more_levels];
  return (
    [wrap, turns !== "ordered", realtime, view, level_name, level_notes].some(Boolean) ||
    blocks.some((block) => block?.length) ||
    hasComment(fortress, NEW_LINES) ||
    // These alone are a slip in version 1, and no reason to leave it.
    ((fortress.version === 2 || hasNewLook(fortress)) && fortress.entities.some(usesOddLiteral)) ||
    fortress.entities.some(isNewEntity) ||
    [...fortress.win, ...fortress.lose].some((term) => versionOfPhrase(term) > 1) ||
    fortress.instances.some(({ facing = USUAL_FACING }) => facing !== USUAL_FACING)
  );
}

function hasNewLook(fortress: Fortress): boolean {
  return (
    Boolean(fortress.palette?.length) ||
    GROUND_SPRITES.some((field) => fortress[field]) ||
    fortress.hints === false ||
    Boolean(fortress.tags?.length) ||
    hasComment(fortress, LOOK_LINES) ||
    fortress.entities.some(({ sprite }) => hasSecondFrame(sprite) || followsFacing(sprite))
  );
}

const isNewEntity = remembered((entity: Entity): boolean => {
  const { nodes, edges, whenever, numbers } = entity;
  if (whenever?.length || numbers?.length || hasComment(entity, NEW_LINES)) return true;
  // Version 1 lets only `idle` repeat.
  const active = nodes.filter((node) => !isInert(node)).map(spellNode);
  return new Set(active).size < active.length || [...nodes, ...edges].some(isNewLine);
});

function isNewLine(line: Line): boolean {
  const phrases = phrasesOf(line);
  return phrases.length > 1 || phrases.some((phrase) => versionOfPhrase(phrase) > 1);
}

function hasComment({ comments = [] }: Fortress | Entity, lines: RegExp): boolean {
  return comments.some(({ line, above, beside }) => lines.test(line) && (above[0] ?? beside));
}
