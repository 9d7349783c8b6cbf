/** Keeps cells and arguments in their order from left to right, whatever their script. */
import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from "@codemirror/view";
import { RIGHT_TO_LEFT } from "../../ui/Isolated";

const MAP_ROW = /^\s*[#.]/;
/** What follows a key that takes any text, an entity's glyph in its heading, or `//`. */
const PROSE = /(?<=^\s*(?:(?:name|notes|seed)\s*:|[^\s\d]\s*\p{Dash})\s*|\/\/\s*)\S.*/iu;
const CELL = new RegExp(RIGHT_TO_LEFT, "gu");
const WORD = new RegExp(`${RIGHT_TO_LEFT}+`, "gu");

/** The stretches of a line that are each laid out by themselves. */
export function isolatesIn(line: string): { from: number; to: number }[] {
  const isRow = MAP_ROW.test(line);
  const prose = isRow ? null : PROSE.exec(line);
  const found = [...line.slice(0, prose?.index).matchAll(isRow ? CELL : WORD)];
  if (prose?.[0].match(WORD)) found.push(prose);
  return found.map(({ index, 0: text }) => ({ from: index, to: index + text.length }));
}

const isolate = Decoration.mark({ tagName: "bdi", bidiIsolate: null });
const decorator = new MatchDecorator({
  regexp: /^.+$/g,
  decorate(add, start, _end, [line]) {
    for (const { from, to } of isolatesIn(line)) add(start + from, start + to, isolate);
  },
});

const plugin = ViewPlugin.define((view) => ({
  isolates: decorator.createDeco(view),
  update(update) {
    if (update.docChanged || update.viewportChanged)
      this.isolates = decorator.createDeco(update.view);
  },
}));
const isolates = (view: EditorView) => view.plugin(plugin)?.isolates ?? Decoration.none;

export const direction: Extension = [
  plugin,
  EditorView.outerDecorations.of(isolates),
  EditorView.bidiIsolatedRanges.of(isolates),
];
