/** A draft as a device stores it. Nothing here checks its fortress: the studio does, as it opens it. */
import { tryOrNull } from "../ui/browser/storage";
import { isMark } from "./marks";

export const RECORD_VERSION = 2;

export interface Content {
  /** Null if a script saved only text. */
  readonly fortress: { readonly name?: unknown } | null;
  readonly typed: {
    readonly text: string;
    readonly standing: "applied" | "ahead" | "diverged";
  } | null;
  readonly parent: object | null;
  readonly published?: object | null;
}

export interface DraftRecord extends Content {
  readonly version: number;
  /** In milliseconds since 1970. */
  readonly saved_at: number;
  readonly marks: readonly string[];
  /** It is the copy that a conflict left, and has not been renamed since. */
  readonly conflict?: boolean;
}

/** What the account was last known to hold of a draft. If it is lost or old, that costs a request. */
export interface Receipt {
  readonly revision: number;
  readonly mark: string;
  /** The mark of the version that its maker deleted, until the account has been told. */
  readonly deleting?: string;
  readonly usedAt: number;
}

/** Whatever is stored gives a record. A damaged one has no version. */
export function recordIn(stored: string): DraftRecord {
  const fields = tryOrNull(() => JSON.parse(stored)) ?? {};
  return {
    ...fields,
    saved_at: Number.isFinite(fields.saved_at) ? fields.saved_at : 0,
    marks: Array.isArray(fields.marks) ? fields.marks.filter(isMark) : [],
  };
}

export function markOf({ marks }: Pick<DraftRecord, "marks">): string {
  return marks[0] ?? "";
}

/** For lists. */
export function nameOf({ fortress, typed, conflict }: DraftRecord): string {
  const given = fortress ? fortress.name : String(typed?.text).match(/^name:(.*)/m)?.[1];
  const name = (typeof given === "string" && given.trim()) || "Untitled";
  return conflict ? `${name} (conflict copy)` : name;
}
