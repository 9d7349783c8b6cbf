import { CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { suggest } from "./completion";

const CAST = "H - Heron\n// It wades.\n-- NODES --\n0: move\n\n🐸\n-- nodes -- // Hops.\n";
const GRAMMAR = { titles: ["-- NODES --"], keys: ["seed"] };

/** What is offered at the "|". */
function offered(text) {
  const state = EditorState.create({ doc: text.replace("|", "") });
  return (
    suggest(new CompletionContext(state, text.indexOf("|"), false), GRAMMAR)?.options.map(
      ({ label }) => label,
    ) ?? []
  );
}

test.each([
  [`${CAST}0: ch|`, "chase"],
  [`${CAST}0: move\n-- EDGES --\n0-0: |`, "within"],
  [`${CAST}0: move |`, "ahead"],
  [`${CAST}0: move, s|`, "seek"],
  [`${CAST}-- WHENEVER --\ntouch H and not s|`, "sees"],
  [`${CAST}-- NUMBERS --\nenergy: 3\n-- WHENEVER --\ntouch H then change |`, "energy"],
  [`${CAST}--|`, "-- NODES --"],
  ["-- FORTRESS --\ns|", "seed"],
  ["-- FORTRESS --\nfont: |", "vt323"],
  ["-- FORTRESS --\nwin: no H and |", "ticks"],
  ["-- FORTRESS COLOURS --\nH: |", "teal"],
])("%j offers %s", (text, word) => {
  expect(offered(text)).toContain(word);
});

test.each([`${CAST}0: chase |`, `-- FORTRESS --\nwin: all H on |\n${CAST}`])(
  "%j offers the glyphs",
  (text) => {
    expect(offered(text)).toEqual(["H", "🐸"]);
  },
);

test.each([
  `${CAST}0: die |`,
  `${CAST}0: chase H |`,
  `${CAST}// To do: |`,
  `-- FORTRESS --\nsolid: H // |\n${CAST}`,
  "-- FORTRESS --\nname: |",
  "-- INIT FORT --\n#.|",
])("%j offers nothing", (text) => {
  expect(offered(text)).toEqual([]);
});
