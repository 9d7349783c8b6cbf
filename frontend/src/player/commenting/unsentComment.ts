import { dropUnsent, keepUnsent, readUnsent } from "../../ui/browser/unsent";

/** Told to the page round the player, which may list the comments. */
export const COMMENT_POSTED = "comment-posted";

export interface UnsentComment {
  readonly text: string;
  /** The moment, as a link's fragment. */
  readonly replay: string;
  readonly revision: number;
  readonly attaches: boolean;
  /** Its writer has left to sign in, and expects to come back to it. */
  readonly awaitsSignIn: boolean;
}

export function unsentCommentOn(id: string): Partial<UnsentComment> {
  return readUnsent(`${id}.player`);
}

/** Returns whether it will outlast this page. */
export function keepCommentOn(id: string, comment: UnsentComment): boolean {
  return keepUnsent(`${id}.player`, comment);
}

export function dropCommentOn(id: string): void {
  dropUnsent(`${id}.player`);
}
