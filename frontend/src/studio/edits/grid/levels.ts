/** Edits of the list of levels, which count from 1. The first one's fields are the fortress's own. */
import type { Fortress, Level, LineComment } from "../../../api/types";
import { FLOOR, isInside, levelsOf, type Size, sizeOf, WALL } from "../../../model/map";
import { required } from "../../../model/required";
import { nameForCopy } from "../../../model/wording";
import { shifted } from "../lists";

const LEVEL_LINE = /^(map|level_name|level_notes)\b/;
/** Only the first level's list of positions has a title. */
const LIST_LINE = /^instances\b/;

export function levelCount({ more_levels = [] }: Fortress): number {
  return 1 + more_levels.length;
}

export function levelAt(fortress: Fortress, number: number): Level {
  if (number > 1) return required(fortress.more_levels?.[number - 2]);
  const comments = fortress.comments?.filter(({ line }) => LEVEL_LINE.test(line));
  return { ...required(levelsOf(fortress)[0]), ...(comments?.length ? { comments } : {}) };
}

export function editLevel(
  fortress: Fortress,
  number: number,
  change: (level: Level) => Level,
): Fortress {
  return withLevels(fortress, allOf(fortress).with(number - 1, change(levelAt(fortress, number))));
}

/** An empty room of the same size, just after this level. */
export function addLevel(fortress: Fortress, after: number): Fortress {
  const level = emptyLevel(sizeOf(levelAt(fortress, after)));
  return withLevels(fortress, allOf(fortress).toSpliced(after, 0, level));
}

/** The copy comes just after it. */
export function copyLevel(fortress: Fortress, number: number): Fortress {
  const level = levelAt(fortress, number);
  const copy = { ...structuredClone(level), name: level.name && nameForCopy(level.name) };
  return withLevels(fortress, allOf(fortress).toSpliced(number, 0, copy));
}

export function moveLevel(fortress: Fortress, from: number, to: number): Fortress {
  if (from === to) return fortress;
  const source = Math.min(from, to) === 1 ? withListUntitled(fortress) : fortress;
  return withLevels(source, shifted(allOf(source), from - 1, to - from));
}

/** The only level stays. */
export function removeLevel(fortress: Fortress, number: number): Fortress {
  if (levelCount(fortress) === 1) return fortress;
  const source = number === 1 ? withListUntitled(fortress) : fortress;
  return withLevels(source, allOf(source).toSpliced(number - 1, 1));
}

/** A fortress of this one map, to draw or to solve. It has no comments on its own lines. */
export function withOnly(fortress: Fortress, { map, instances }: Level): Fortress {
  const { comments, level_name, level_notes, more_levels, ...rest } = fortress;
  return { ...rest, map, instances };
}

export function emptyLevel(size: Size): Level {
  const map = Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) => (isInside(x, y, size) ? FLOOR : WALL)).join(""),
  );
  return { map, instances: [], name: "", notes: "" };
}

function allOf(fortress: Fortress): Level[] {
  return [levelAt(fortress, 1), ...(fortress.more_levels ?? [])];
}

/** What is empty is left out, as in the JSON form. */
function withLevels(fortress: Fortress, [head, ...more_levels]: readonly Level[]): Fortress {
  const first = required(head);
  const comments = withLevelComments(fortress.comments ?? [], first.comments ?? []);
  return {
    ...withOnly(fortress, first),
    ...(comments.length > 0 && { comments }),
    ...(first.name && { level_name: first.name }),
    ...(first.notes && { level_notes: first.notes }),
    ...(more_levels.length > 0 && { more_levels }),
  };
}

/** Those that stay keep their order, so that an edit which changes nothing is seen to. */
function withLevelComments(all: LineComment[], wanted: LineComment[]): LineComment[] {
  const kept = all.filter((comment) => !LEVEL_LINE.test(comment.line) || wanted.includes(comment));
  return [...kept, ...wanted.filter((comment) => !kept.includes(comment))];
}

/** Before the first level leaves its place, what was said of its list goes above its own title. */
function withListUntitled(fortress: Fortress): Fortress {
  const { comments = [] } = fortress;
  const ofList = comments.filter(({ line }) => LIST_LINE.test(line));
  if (ofList.length === 0) return fortress;
  const said = ofList.flatMap(({ above, beside }) => (beside ? [...above, beside] : above));
  const title = comments.find(({ line }) => line === "map");
  const others = comments.filter((comment) => comment !== title && !ofList.includes(comment));
  const above = [...said, ...(title?.above ?? [])];
  return {
    ...fortress,
    comments: [...others, { line: "map", above, beside: title?.beside ?? "" }],
  };
}

/** For a number that may have outlived its level, as a card's does until the list drops it. */
export function nearestLevel(fortress: Fortress, number: number): number {
  return Math.min(number, levelCount(fortress));
}
