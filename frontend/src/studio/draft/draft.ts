import type { Details, Fortress } from "../../api/types";
import { newId } from "../../drafts/marks";

/** Text as it was typed, which is kept whether or not it is valid. */
export interface Typed {
  readonly text: string;
  /**
   * "applied": the fortress is what it says. "ahead": it will replace the fortress once it is valid.
   * "diverged": the fortress has changed too, so only the maker may say which of them wins.
   */
  readonly standing: "applied" | "ahead" | "diverged";
}

export interface Parent {
  readonly id: string;
  readonly name: string;
  readonly revision: number;
}

/** A fortress on the site, and the revision of it that a draft last sent or was opened from. */
export interface Published {
  readonly id: string;
  readonly revision: number;
}

export interface HistoryStep {
  readonly fortress: Fortress;
  readonly typed: Typed | null;
  /** The entity that was open at the time, so that Undo can show what it takes back. */
  readonly entity: number;
  /** Where in the text it was typed, if it was. */
  readonly offset?: number;
}

export interface Draft {
  readonly id: string;
  /** It can always run. */
  readonly fortress: Fortress;
  readonly typed: Typed | null;
  readonly parent: Parent | null;
  /** The fortress that publishing it again would update. */
  readonly published: Published | null;
}

export function newDraft(fortress: Fortress, more: Partial<Draft> = {}): Draft {
  return { fortress, typed: null, parent: null, published: null, ...more, id: newId() };
}

export function remixOf({ id, name, revision, fortress }: Details): Draft {
  return newDraft(fortress, { parent: { id, name, revision } });
}

export function hasUnappliedText({ typed }: Draft): boolean {
  return typed !== null && typed.standing !== "applied";
}

/** After a change that was not typed. Text that said just what the old fortress did is dropped. */
export function changed(draft: Draft, fortress: Fortress): Draft {
  const { typed } = draft;
  const unapplied = typed && hasUnappliedText(draft);
  return { ...draft, fortress, typed: unapplied ? { ...typed, standing: "diverged" } : null };
}

/** Text that was pasted in may name a parent of its own. */
export function creditedParent(fortress: Fortress, parent: Parent | null): Parent | null {
  return fortress.parent && idOfSource(fortress.parent) !== parent?.id ? null : parent;
}

/** A published fortress, as a file names it. An id alone means its first revision. */
export function spellSource(id: string, revision: number): string {
  return revision === 1 ? id : `${id}@${revision}`;
}

export function idOfSource(source: string): string {
  return source.replace(/@\d+$/, "");
}
