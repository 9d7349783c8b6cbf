/** Tells a whole file from a part of one, by look alone, so that pasting need not wait. */

/** Wherever in its line, since a greeting may stand before it; and its dashes may be long ones. */
const TITLE =
  /\p{Dash}[ \t]*(FORTRESS|NODES|INIT)(?:[ \t]+(?:FORT|ENT[ \t]+POS))?[ \t]*\p{Dash}/giu;

function blocksIn(text: string): Set<string | undefined> {
  const visible = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return new Set(Array.from(visible.matchAll(TITLE), ([, word]) => word?.toUpperCase()));
}

/** Whether `pasted` is a fortress by itself, and the `rest` of the text no missing part of it. */
export function replacesText(pasted: string, rest: string): boolean {
  const brought = blocksIn(pasted);
  if (!brought.has("INIT") || brought.size === 1) return false;
  const left = blocksIn(rest);
  return brought.has("FORTRESS") || left.has("INIT") || left.size === 0;
}
