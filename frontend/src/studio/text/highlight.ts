import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { ACTIONS, CONDITIONS } from "../../model/vocabulary";

const KEYWORDS = new Set(
  Object.entries({ ...ACTIONS, ...CONDITIONS })
    .flatMap(([name, { aliases = [] }]) => [name, ...aliases])
    .map((word) => word.toLowerCase()),
);

/** Colours by look alone. What the text means is for the server to say. */
const language = StreamLanguage.define({
  startState: () => ({ inRule: false }),
  token(stream, state) {
    if (stream.sol()) {
      state.inRule = false;
      if (stream.match(/\s*\/\/.*/)) return "comment";
      if (stream.match(/\s*--.*--\s*$/)) return "heading";
      if (stream.match(/\s*[a-z_]{2,}\s*:/i)) return "labelName";
      state.inRule = Boolean(stream.match(/\s*\d+\s*(-\s*\d+\s*)?:/));
      if (state.inRule) return "labelName";
    }
    if (stream.match(/[#.]+/)) return stream.string.trimStart().startsWith("#") ? "comment" : null;
    if (!stream.match(/\w+/)) stream.next();
    return state.inRule && KEYWORDS.has(stream.current().toLowerCase()) ? "keyword" : null;
  },
});

const style = HighlightStyle.define([
  { tag: [tags.comment, tags.labelName], color: "var(--muted)" },
  { tag: tags.heading, color: "var(--heading)" },
  { tag: tags.keyword, color: "var(--accent)" },
]);

export const highlighting = [language, syntaxHighlighting(style)];
