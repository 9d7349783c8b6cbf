/** What a line is, by look alone. What the text means is for the server to say. */

const MARK = "//";
const TITLE = /^\s*--\s*([a-z ]+?)\s*--\s*(?:\/\/.*)?$/i;
const SPEECH = /\bsay\s*["“](?:\\.|[^"”\\])*["”]?/gi;
const RULE = /^\s*\d+\s*(?:-\s*\d+\s*)?:/;
const POSITION = /^\s*\S+\s*-\s*\[\s*\d/;
/** Not one of those that take any text, in which "//" is only text. */
const SETTING = /^\s*(?!(?:name|notes|seed|parent|level_name|level_notes)\s*:)[a-z_]{2,}\s*:/i;
const LISTS =
  /^(?:INIT ENT POS|WHENEVER|NUMBERS|FORTRESS (?:PALETTE|COLOU?RS|SPRITES|LAYOUT|NUMBERS|SCATTER))$/;

/** In capitals, if the line is a block's title. */
export function titleIn(line: string): string | undefined {
  return TITLE.exec(line)?.[1]?.toUpperCase();
}

/** The "0:" or "0-1:" of a node or an edge. */
export function labelIn(line: string): string | undefined {
  return RULE.exec(line)?.[0];
}

/** As in "H-[7, 2] up". */
export function isPositionLine(line: string): boolean {
  return POSITION.test(line);
}

/** Where the comment starts in a line that stands under the title `block`, or else its length. */
export function commentStart(line: string, block: string): number {
  // In what is said, the mark is only text.
  const start = line.replace(SPEECH, (said) => " ".repeat(said.length)).indexOf(MARK);
  if (start < 0) return line.length;
  const before = line.slice(0, start);
  const mayEndWithOne =
    LISTS.test(block) ||
    [/^\s*$/, TITLE, RULE, POSITION, SETTING].some((look) => look.test(before));
  return mayEndWithOne ? start : line.length;
}
