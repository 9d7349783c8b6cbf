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
import type { Grammar } from "../../model/grammar";
import { USUAL_COLOURS, WITH_FACING } from "../../model/look";
import {
  ACTIONS,
  CHOICES,
  CONDITIONS,
  FONTS,
  GOALS,
  PALETTE,
  RANDOM_SEED,
  RULES,
  type Slot,
  usage,
  VALUES,
  type Word,
} from "../../model/vocabulary";
import { commentStart, titleIn } from "./lines";

const plain = (labels: readonly string[]): Completion[] => labels.map((label) => ({ label }));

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
  if (typed.startsWith("--")) return { from: pos - typed.length, options: plain(grammar.titles) };
  const isRule = block === "WHENEVER";
  const colon = isRule ? -1 : typed.indexOf(":", 1);
  if (isRule && !typed && !explicit) return null;
  if (colon < 0 && !isRule) {
    const keys = { FORTRESS: grammar.keys, "FORTRESS PALETTE": Object.keys(USUAL_COLOURS) }[block];
    const options = keys?.map((key) => ({ label: key, apply: `${key}: ` }));
    return options && (typed || explicit) ? { from: pos - typed.length, options } : null;
  }
  const words = typed
    .slice(colon + 1)
    .trimStart()
    .split(/\s+/);
  const partial = words.pop() ?? "";
  const options = valuesFor(
    block === "FORTRESS" ? typed.slice(0, colon).trim() : block,
    words,
    doc,
  );
  return options.length > 0 ? { from: pos - partial.length, options } : null;
}

/** What may follow `words`, in a line of this block or after this key. */
function valuesFor(place: string, words: readonly string[], doc: Text): Completion[] {
  const first = (labels: readonly string[]) => (words.length === 0 ? plain(labels) : []);
  switch (place) {
    case "NODES":
      return action(words, doc);
    case "EDGES":
    case "WHENEVER":
      return rule(words, doc);
    case "NUMBERS":
    case "FORTRESS SCATTER":
      return words.length === 0 ? values(doc) : [];
    case "FORTRESS NUMBERS":
      return words.length > 0 ? plain(["from", "to", "shown", "slider"]) : [];
    case "wrap":
      return first(["yes", "no"]);
    case "turns":
      return first(["ordered", "shuffled"]);
    case "win":
    case "lose":
      return phrase(GOALS, words.slice(words.lastIndexOf("and") + 1), doc);
    case "solid":
    case "alert":
      return glyphs(doc);
    case "font":
      return first(Object.keys(FONTS));
    case "rules":
      return first(Object.keys(RULES));
    case "seed":
      return first([RANDOM_SEED]);
    case "FORTRESS SPRITES":
      return plain([...Object.keys(PALETTE), ...(words.length > 0 ? WITH_FACING : [])]);
    default:
      return /COLOU?RS/.test(place) ? plain(Object.keys(PALETTE)) : [];
  }
}

function action(words: readonly string[], doc: Text): Completion[] {
  return phrase(ACTIONS, words.slice(words.findLastIndex((word) => word.endsWith(",")) + 1), doc);
}

function rule(words: readonly string[], doc: Text): Completion[] {
  if (words.includes("then")) return action(words.slice(words.indexOf("then") + 1), doc);
  const part = words.slice(words.findLastIndex((word) => word === "and" || word === "not") + 1);
  const options = phrase(CONDITIONS, part, doc);
  if (part.length === 0) return [...options, ...plain(["not"]), ...values(doc)];
  return options.length > 0 ? options : plain(["and", "then"]);
}

function phrase(
  table: Record<string, Word>,
  [name, ...rest]: readonly string[],
  doc: Text,
): Completion[] {
  if (name === undefined) {
    return Object.entries(table)
      .filter(([, word]) => !word.spelling)
      .map(([label, word]) => {
        const more = usage(label, word) !== label;
        return { label, apply: more ? `${label} ` : label, detail: word.meaning };
      });
  }
  // What is due at each place after the keyword: a word to type, or a slot to fill.
  const due = (table[name]?.slots ?? []).flatMap((slot) => [slot.keyword ?? [], slot].flat());
  const next = due[rest.length];
  if (typeof next === "string") return plain([next]);
  return next ? fillings(next, doc) : [];
}

function fillings({ type, choices = "", most }: Slot, doc: Text): Completion[] {
  if (type === "glyph") return glyphs(doc);
  if (type === "name") return numbers(doc);
  return type === "value" && !most ? values(doc) : plain(CHOICES[choices] ?? []);
}

function values(doc: Text): Completion[] {
  const words = Object.entries(VALUES).filter(([, word]) => !word.spelling);
  return [...numbers(doc), ...words.map(([label, word]) => ({ label, detail: word.meaning }))];
}

/** The names that the text declares. */
function numbers(doc: Text): Completion[] {
  const names = new Set<string>();
  let block = "";
  for (const line of doc.iterLines()) {
    block = titleIn(line) ?? block;
    const name = block.endsWith("NUMBERS") && /^\s*(\p{L}[^\s:]*)\s*:/u.exec(line)?.[1];
    if (name) names.add(name);
  }
  return plain([...names]);
}

function blockAt(doc: Text, line: number): string {
  for (let above = line - 1; above > 0; above--) {
    const title = titleIn(doc.line(above).text);
    if (title) return title;
  }
  return "";
}

/** From the text itself, which may be ahead of the fortress. */
function glyphs(doc: Text): Completion[] {
  const uncommented = doc.toString().replace(/^[ \t]*\/\/.*\n/gm, "");
  const headings = uncommented.matchAll(/^ *(\S)[ :-]*(.*)\n\s*-- *NODES *--/gimu);
  return Array.from(headings, ([, label = "", detail]) => ({ label, detail }));
}
