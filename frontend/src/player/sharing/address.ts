/** Where the fortress that is being played can be found again. */
export interface FortressAddress {
  /** Null for a draft. */
  readonly id: string | null;
  /** The one that is being played. A draft has none. */
  readonly revision?: number;
  /** Whether a link that names no revision would open another. */
  readonly pinned?: boolean;
  /** The site's fingerprint of each level of a game, which lasts until an update changes it. */
  readonly levels?: readonly string[] | null;
  /** Whether this page may offer to comment on it. */
  readonly takesComments?: boolean;
  /** The address that opens it at the level or moment that a fragment names, or else at its start. */
  link(fragment: string): Promise<string>;
}

/** A path with a query that names the revision, if there is one. */
export function atRevision(path: string, revision: number | undefined): string {
  if (revision === undefined) return path;
  return `${path}${path.includes("?") ? "&" : "?"}revision=${revision}`;
}

/** For a link that should follow updates, unless the latest is not what is being played. */
export function ifPinned(path: string, { revision, pinned }: FortressAddress): string {
  return pinned ? atRevision(path, revision) : path;
}
