import { CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import {
  ACTIONS,
  CHOICES,
  CONDITIONS,
  PLACES,
  USUAL_TAGS,
  VALUES,
} from "../../../model/vocabulary";
import { TOPICS } from "../referenceTopics";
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
  ["-- FORTRESS PALETTE --\nf|", "floor"],
  ["-- FORTRESS SPRITES --\nH: teal m|", "mirrors"],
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

const WORLD = `-- FORTRESS NUMBERS --\nscore: 0\n\nf\n-- NODES --\n-- NUMBERS --\nfat: 1\n\n${CAST}`;
const OWN = "\n-- NUMBERS --\nenergy: 3\n";
const inRule = (line) => offered(`${WORLD}-- WHENEVER --\n${line}${OWN}`);

test.each([
  ["en|", "energy"],
  ["energy |", "<="],
  ["energy < sc|", "score"],
  ["energy < 2*(sc|", "score"],
  ["energy < count H |", "around"],
  ["energy < 3 |", "then"],
  ["if within H |", "energy"],
  ["within H energy / 2 |", "and"],
  ["chance 2.5% then |", "die"],
  ["next_to H then move up-|", "up-left"],
  ["finds |", "#"],
  ["key |", "action"],
  ["sees H north |", "then"],
  ["none then face to |", "🐸"],
  ["none then take ,, s|", "sound"],
  ["none then sound |", "coin"],
  ["none then set score |", "to"],
  ["none then set score to random 1 |", "to"],
  ["none then set score to fa|", "fat of"],
  ['none then say "a, b and {|', "energy"],
  ['none then say "a then b", |', "win"],
])("the rule %j offers %s", (line, word) => {
  expect(inRule(line)).toContain(word);
});

test.each([
  ["none then change |", ["energy", "score"]],
  ["fat of |", ["f"]],
  ['none then say "Hello, |', []],
  ["touch 🐸|", []],
])("the rule %j offers just %j", (line, words) => {
  expect(inRule(line)).toEqual(words);
});

test.each([
  ["-- FORTRESS --\nwin: sc|", ["no", "any", "ticks", "all", "score", "level", "count"]],
  ["-- FORTRESS --\nwin: ticks >= |", ["score", "ticks", "level", "count"]],
  ["-- FORTRESS --\nwrap: |", ["yes", "no"]],
  ["-- FORTRESS --\ntags: maze, |", USUAL_TAGS.filter((tag) => tag !== "maze")],
  ["-- FORTRESS SCATTER --\nf: |", ["rest", "score", "ticks", "level", "count", "random"]],
  ["-- FORTRESS NUMBERS --\nlives: 3 |", ["from", "shown"]],
  ["-- FORTRESS NUMBERS --\nlives: 3 from 0 to 9 shown |", ["slider"]],
  ["-- FORTRESS LEVEL --\nn|", ["name", "notes"]],
  ["-- FORTRESS LEVEL --\nH-[1, 2] |", ["up", "down", "left", "right"]],
])("%j offers just %j", (text, words) => {
  expect(offered(`${text}\n${WORLD}`)).toEqual(words);
});

test("every word of the vocabulary is offered, and is in the reference", () => {
  const named = (table) => Object.keys(table).filter((name) => !table[name].spelling);
  const everywhere = ["|", "n|", "none then |", "none then add H |", "key |", "none then turn |"];
  const found = [...everywhere.flatMap(inRule), ...inRule("none then sound |")];
  const words = [...[ACTIONS, CONDITIONS, VALUES, PLACES].flatMap(named), ...CHOICES.sounds];
  const reference = TOPICS.flatMap(({ entries }) => entries.flat()).join(" ");
  expect(words.filter((word) => !found.includes(word))).toEqual([]);
  expect(words.filter((word) => !new RegExp(`\\b${word}\\b`).test(reference))).toEqual([]);
});
