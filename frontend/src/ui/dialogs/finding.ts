/** What a menu shows for what has been typed. */
import type { ReactNode } from "react";

export interface Choice<Value> {
  readonly label: string;
  readonly value: Value;
  /** The part of the label that is searched, if not all of it. */
  readonly key?: string;
  readonly picture?: ReactNode;
}

/** Choices that share one line of meaning. */
export interface Row<Value> {
  readonly choices: readonly Choice<Value>[];
  /** A fuller list, which is searched in place of `choices`. */
  readonly sought?: readonly Choice<Value>[];
  readonly meaning: string;
  /** Words that find the row, though they are in no label. */
  readonly keyword?: string;
  /** A heading above it, until something is typed. */
  readonly section?: string;
}

const MOST_CHOICES_SHOWN = 64; // in a row; typing finds the rest

/** The rows with a match, and in each only the choices that match. The closest come first. */
export function findRows<Value>(rows: readonly Row<Value>[], search: string): Row<Value>[] {
  const typed = search.trim().toLowerCase();
  const found = typed ? matching(rows, typed) : rows.filter(({ choices }) => choices.length > 0);
  return found.map((row) => ({ ...row, choices: row.choices.slice(0, MOST_CHOICES_SHOWN) }));
}

function matching<Value>(rows: readonly Row<Value>[], typed: string): Row<Value>[] {
  const words = typed.split(/\s+/);
  const hasAll = (text: string) => words.every((word) => beginsWord(text.toLowerCase(), word));
  const ranked = rows.flatMap(({ choices, sought = choices, meaning, keyword = "" }) => {
    const matches = sought
      .filter(({ label, key = label }) => hasAll(`${key} ${keyword}`))
      .map((choice) => {
        const misses = [choice.label.toLowerCase() !== typed, !hasAll(choice.label)];
        return { choice, distance: misses.filter(Boolean).length };
      })
      .sort(closestFirst);
    const row = { meaning, choices: matches.map(({ choice }) => choice) };
    return matches[0] ? { row, distance: matches[0].distance } : [];
  });
  return ranked.sort(closestFirst).map(({ row }) => row);
}

function closestFirst(a: { distance: number }, b: { distance: number }): number {
  return a.distance - b.distance;
}

/** So "eat" does not find "create". Scripts that have no spaces match anywhere. */
function beginsWord(text: string, start: string): boolean {
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
    if (!/[a-z]/.test(text.charAt(at - 1))) return true;
  }
  return false;
}
