import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import type { Extension, Text } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { Grammar } from "../../../model/grammar";
import { USUAL_COLOURS, WITH_FACING } from "../../../model/look";
import { SAYABLE } from "../../../model/phrases";
import { readTags, tagsOnOffer } from "../../../model/tags";
import { FACINGS } from "../../../model/validation";
import { numberEntries } from "../../../model/values/suggestions";
import { FONTS, PALETTE, RANDOM_SEED, RULES } from "../../../model/vocabulary";
import { commentStart, isPositionLine, titleIn } from "../lines";
import meanings from "../meanings.json";
import { Declared } from "./declared";
import { described, Follower, fromEntry, plain } from "./following";

/** The word that is being typed, as far as it goes. */
const BEGUN = /(?:\b(?:up|down)-)?[\p{L}\p{M}\p{N}_]*$/iu;
/** After any other character, a word would run into it. */
const BEFORE_WORD = /(?:^|[\s:,({+*/<>=-])$/;
const IN_PLACEHOLDER = /\bsay\s*["“][^"”]*\{$/i;
const LEVEL_KEYS = ["name", "notes"];
const SETTING_CHOICES: Record<string, readonly string[]> = {
  wrap: ["yes", "no"],
  hints: ["yes", "no"],
  turns: ["ordered", "shuffled"],
  font: Object.keys(FONTS),
  rules: Object.keys(RULES),
  seed: [RANDOM_SEED],
};

/** Nothing is chosen until Tab or an arrow says so, and so Enter always starts a new line. */
export function completion(grammar: Grammar): Extension {
  function accept(view: EditorView): boolean {
    if (selectedCompletion(view.state) === null) {
      const selected = moveCompletionSelection(true)(view);
      if (!selected) return false;
    }
    return acceptCompletion(view);
  }
  return [
    autocompletion({
      override: [(context) => suggest(context, grammar)],
      selectOnOpen: false,
      icons: false,
      interactionDelay: 0,
    }),
    keymap.of([{ key: "Tab", run: accept }]),
  ];
}

export function suggest(
  { state: { doc }, pos, explicit }: CompletionContext,
  grammar: Grammar,
): CompletionResult | null {
  const line = doc.lineAt(pos);
  const typed = line.text.slice(0, pos - line.from).trimStart();
  const block = blockAt(doc, line.number);
  if (commentStart(typed, block) < typed.length) return null;
  if (typed.startsWith("--")) {
    return { from: pos - typed.length, options: described(grammar.titles, meanings.titles) };
  }
  if (!typed && !explicit) return null;
  // A font's name has hyphens in it.
  const begun = (/^font\s*:/i.test(typed) ? /[\w-]*$/ : BEGUN).exec(typed)?.[0] ?? "";
  const before = typed.slice(0, typed.length - begun.length);
  if (!BEFORE_WORD.test(before)) return null;
  const found = optionsAfter(before, block, new Declared(doc, line.number), grammar);
  const options = found.filter(
    ({ label }, place) => found.findIndex((other) => other.label === label) === place,
  );
  return options.length > 0 ? { from: pos - begun.length, options } : null;
}

/** What may follow `before`, in a line of this block. */
function optionsAfter(
  before: string,
  block: string,
  declared: Declared,
  grammar: Grammar,
): Completion[] {
  if (IN_PLACEHOLDER.test(before)) {
    return [...numberEntries(declared.scope("instance")).map(fromEntry), ...plain(SAYABLE)];
  }
  if (block === "WHENEVER") return new Follower(before, declared, "instance").rule();
  if (isPositionLine(before)) return /\]\s+$/.test(before) ? plain(FACINGS) : [];
  if (!before) return openings(block, declared, grammar);
  const colon = before.indexOf(":", 1);
  if (colon < 0) return [];
  const rest = before.slice(colon + 1);
  switch (block) {
    case "FORTRESS":
      return setting(before.slice(0, colon).trim().toLowerCase(), rest, declared);
    case "NODES":
      return new Follower(rest, declared, "instance").actions();
    case "EDGES":
      return new Follower(rest, declared, "instance").rule();
    case "NUMBERS":
      return new Follower(rest, declared, "instance").declaration();
    case "FORTRESS NUMBERS":
      return new Follower(rest, declared, "world").declaration();
    case "FORTRESS SCATTER":
      return new Follower(rest, declared, "start").scatter();
    case "FORTRESS SPRITES": {
      const facings = rest.trim() ? WITH_FACING : [];
      return [...plain(Object.keys(PALETTE)), ...described(facings, meanings.sprites)];
    }
    default:
      return /COLOU?RS/.test(block) && !rest.trim() ? plain(Object.keys(PALETTE)) : [];
  }
}

/** What stands before a line's colon. */
function openings(block: string, declared: Declared, grammar: Grammar): Completion[] {
  const keys: Record<string, Completion[]> = {
    FORTRESS: described(grammar.keys, meanings.settings),
    "FORTRESS LEVEL": plain(LEVEL_KEYS),
    "FORTRESS SCATTER": declared.glyphs(),
    "FORTRESS PALETTE": plain(Object.keys(USUAL_COLOURS)),
  };
  return (keys[block] ?? []).map((key) => ({ ...key, apply: `${key.label}: ` }));
}

function setting(key: string, rest: string, declared: Declared): Completion[] {
  if (key === "win" || key === "lose") return new Follower(rest, declared, "world").goal();
  if (key === "solid" || key === "alert") return declared.glyphs();
  if (key === "tags") return /(^|,)\s*$/.test(rest) ? plain(tagsOnOffer(readTags(rest))) : [];
  return rest.trim() || !Object.hasOwn(SETTING_CHOICES, key)
    ? []
    : plain(SETTING_CHOICES[key] ?? []);
}

function blockAt(doc: Text, line: number): string {
  for (let above = line - 1; above > 0; above--) {
    const title = titleIn(doc.line(above).text);
    if (title) return title;
  }
  return "";
}
