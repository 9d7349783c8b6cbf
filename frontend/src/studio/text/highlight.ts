import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { ACTIONS, CONDITIONS, JOINING_WORDS, PLACES, VALUES } from "../../model/vocabulary";
import { commentStart, labelIn, titleIn } from "./lines";

const KEYWORDS = new Set(
  Object.entries({ ...PLACES, ...VALUES, ...ACTIONS, ...CONDITIONS })
    .flatMap(([name, { aliases = [] }]) => [name, ...aliases])
    .concat(JOINING_WORDS, "shown", "slider", "from", "rest")
    .filter((word) => /^\w\w/.test(word) && word !== "number")
    .map((word) => word.toLowerCase()),
);

/** Colours by look alone. What the text means is for the server to say. */
const language = StreamLanguage.define({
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
      state.inRule = label !== undefined || /WHENEVER|NUMBERS|SCATTER/.test(state.block);
      if (/^\s*--.*--\s*$/.test(line) && stream.match(line)) return "heading";
      if (stream.match(label ?? /\s*[a-z_]{2,}\s*:/i)) return "labelName";
    }
    if (stream.string.slice(0, stream.pos).match(/\bsay\s*$/i) && stream.match(/"(\\.|[^"\\])*"?/))
      return null;
    if (stream.match(/[#.]+/))
      return stream.string.trimStart().startsWith("#") ? "punctuation" : null;
    if (!stream.match(/\w+/)) stream.next();
    return state.inRule && KEYWORDS.has(stream.current().toLowerCase()) ? "keyword" : null;
  },
});

const style = HighlightStyle.define([
  { tag: [tags.punctuation, tags.labelName], color: "var(--muted)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.heading, color: "var(--heading)" },
  { tag: tags.keyword, color: "var(--accent)" },
]);

export const highlighting = [language, syntaxHighlighting(style)];
