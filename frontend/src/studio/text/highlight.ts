import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { NAME } from "../../model/phrases";
import {
  ACTIONS,
  CHOICES,
  CONDITIONS,
  GOALS,
  JOINING_WORDS,
  PLACES,
  VALUES,
} from "../../model/vocabulary";
import { commentStart, isPositionLine, labelIn, titleIn } from "./lines";

/** A word of one letter may be a glyph, and so is left plain. */
const KEYWORDS = new Set(
  [PLACES, VALUES, ACTIONS, CONDITIONS, GOALS]
    .flatMap((table): [string, { aliases?: string[]; spelling?: string }][] =>
      Object.entries(table),
    )
    .filter(([name, { spelling }]) => spelling?.includes(` ${name} `) ?? true)
    .flatMap(([name, { aliases = [] }]) => [name, ...aliases])
    .concat(JOINING_WORDS, "if", "when", "shown", "slider", "from", "rest")
    .filter((word) => /^\w\w/.test(word))
    .map((word) => word.toLowerCase()),
);
const WORD = new RegExp(`^${NAME}`, "u");
const KEY = /^\s*\p{L}[\p{L}\p{M}\p{N}_]+\s*:/u;
const GOAL = /^\s*(?:win|lose)\s*:/i;
/** "H", "H:" or "H - Heron". It may follow any of another entity's blocks. */
const HEADING = /^\s*\S\ufe0f?\s*(?:$|[-:](?!.*\bthen\b))/iu;
const SPEECH = /^["“](?:\\.|[^"”\\])*["”]?/;

/** Colours by look alone. What the text means is for the server to say. */
export const language = StreamLanguage.define({
  startState: () => ({ block: "", inRule: false }),
  token(stream, state) {
    const comment = commentStart(stream.string, state.block);
    if (stream.pos >= comment) {
      stream.skipToEnd();
      return "comment";
    }
    if (stream.sol()) {
      const line = stream.string.slice(0, comment);
      const label = labelIn(line);
      state.block = titleIn(line) ?? state.block;
      state.inRule = label !== undefined || hasKeywords(line, state.block);
      if (/^\s*--.*--\s*$/.test(line) && stream.match(line)) return "heading";
      if (stream.match(label ?? KEY)) return "labelName";
    }
    const before = stream.string.slice(0, stream.pos);
    if (/\bsay\s*$/i.test(before) && stream.match(SPEECH)) return null;
    if (stream.match(/[#.]+/))
      return stream.string.trimStart().startsWith("#") ? "punctuation" : null;
    if (!stream.match(WORD)) stream.next();
    const word = stream.current().toLowerCase();
    const isSound = /\bsound\s+$/i.test(before) && CHOICES.sounds?.includes(word);
    return state.inRule && (KEYWORDS.has(word) || isSound) ? "keyword" : null;
  },
});

/** Of a line that is no node or edge. */
function hasKeywords(line: string, block: string): boolean {
  if (block === "FORTRESS") return GOAL.test(line);
  if (block === "WHENEVER") return !HEADING.test(line);
  return /NUMBERS|SCATTER/.test(block) ? line.includes(":") : isPositionLine(line);
}

const style = HighlightStyle.define([
  { tag: [tags.punctuation, tags.labelName], color: "var(--muted)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.heading, color: "var(--heading)" },
  { tag: tags.keyword, color: "var(--accent)" },
]);

export const highlighting = [language, syntaxHighlighting(style)];
