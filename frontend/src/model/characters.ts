import { FLOOR, WALL } from "./map";

const INVISIBLE = /[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u;

/** Typed text as the server would keep it. */
export function tidy(text: string): string {
  return text
    .replace(/(?!\n)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u00a0\u202f\u2007]/gu, " ")
    .trim()
    .normalize("NFC");
}

export function tidyGlyph(text: string): string {
  return tidy(text.replace(/\p{Variation_Selector}/gu, ""));
}

/** Why this cannot be a glyph, if it cannot. */
export function glyphError(glyph: string): string | null {
  if ([...glyph].length !== 1) return "A glyph is a single character, such as f, 猫 or 🐺.";
  if (glyph === WALL || glyph === FLOOR) return '"#" is a wall and "." is floor: pick another.';
  const standsApart = [...new Intl.Segmenter().segment(glyph + glyph)].length === 2;
  const valid = standsApart && !INVISIBLE.test(glyph) && glyph === glyph.normalize("NFC");
  return valid ? null : "That character cannot stand alone in a cell: pick another.";
}
