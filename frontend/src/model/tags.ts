/** Tags, from what people type. The server reads them in the same way. */
import type { Fortress } from "../api/types";
import { LIMITS, USUAL_TAGS } from "./vocabulary";

/** A comma or a semicolon, in any script, or the hash sign that opens a word. */
const SEPARATOR = /[,;\u037e\u060c\u3001\uff0c\uff1b\uff64]| [#\uff03]/;
const OPENING = /^[#\uff03\s\p{Default_Ignorable_Code_Point}]+/u;
const FORBIDDEN = /\/\/|[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;

/** Each once, in small letters. */
export function readTags(typed: string): string[] {
  const spaced = typed.toLowerCase().replace(/[\t\n\p{Zs}]+/gu, " ");
  const tags = spaced.split(SEPARATOR).map((piece) => piece.replace(OPENING, "").trim());
  return [...new Set(tags.filter(Boolean).map((tag) => tag.normalize("NFC")))];
}

export function tagsError(tags: readonly string[]): string | null {
  if (tags.length > LIMITS.tags) return `A fortress has at most ${LIMITS.tags} tags.`;
  if (tags.some((tag) => [...tag].length > LIMITS.tag)) {
    return `A tag has at most ${LIMITS.tag} characters. Put commas between tags.`;
  }
  return tags.some((tag) => FORBIDDEN.test(tag)) ? "A tag cannot have those characters." : null;
}

/** The usual ones that could still be added. */
export function tagsOnOffer(tags: readonly string[]): string[] {
  return tags.length < LIMITS.tags ? USUAL_TAGS.filter((tag) => !tags.includes(tag)) : [];
}

/** The JSON form leaves them out while there are none. */
export function withTags({ tags: _, ...rest }: Fortress, tags: string[]): Fortress {
  return tags.length > 0 ? { ...rest, tags } : rest;
}
