/** Tells a Sokoban collection from a fortress, by look alone. Only the server reads it. */

/** Of any block of a fortress's file. Its dashes may be long ones. */
const TITLE = /\p{Dash}[ \t]*(FORTRESS|NODES|INIT)\b[^\n]{0,20}\p{Dash}/iu;
/** With the run-length form, and a comment at its end. */
const ROW = /^[-_#@+$*. pPbB\d()|]+(;.*)?$/;

function rowsIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return lines.filter((line) => line.includes("#") && ROW.test(line));
}

export function isCollection(text: string): boolean {
  if (TITLE.test(text)) return false;
  const cells = rowsIn(text).join();
  return /[@+pP]/.test(cells) && /[$*bB]/.test(cells);
}

/** For where rows of a fortress's own map may be meant. Those never have a space for floor. */
export function isSurelyCollection(text: string): boolean {
  return isCollection(text) && rowsIn(text).some((row) => /^[^;]* [^ ;]/.test(row));
}
