/** Right-to-left words would otherwise change places with the numbers and marks beside them. */

/** The blocks of Unicode whose characters run from right to left, as a pattern. */
export const RIGHT_TO_LEFT =
  "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";

/** Lone characters with a space between are glyphs, and not a phrase. */
const PHRASE = new RegExp(`(${RIGHT_TO_LEFT}{2,}(?: ${RIGHT_TO_LEFT}+)*|${RIGHT_TO_LEFT})`, "u");

/** A sentence of ours that has makers' names or glyphs in it. */
export function Isolated({ text }: { text: string }) {
  return [...text.split(PHRASE).entries()].map(([place, part]) =>
    place % 2 === 0 ? part : <bdi key={place}>{part}</bdi>,
  );
}
