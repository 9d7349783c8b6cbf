/** Completion for a value that is being typed. */
import { folded, isInScope, type Scope } from "../phraseValidation";
import { VALUES } from "../vocabulary";
import { FORMS, type Form, OPERATORS } from "./forms";
import type { Naming } from "./naming";
import { type Due, readValue } from "./reader";

export interface Suggestion {
  readonly label: string;
  readonly meaning: string;
  /** What replaces the text from `from` up to the caret. */
  readonly text: string;
  readonly from: number;
}

export type Entry = Omit<Suggestion, "from">;

/** Where a word starts, or may be about to. */
const STARTS = /(?<![\p{L}\p{N}\p{M}_])/gu;
/** An entity's name may be of several. */
const MOST_WORDS = 6;

/** `before` is the text up to the caret. */
export function suggest(before: string, naming: Naming): Suggestion[] {
  const starts = Array.from(before.matchAll(STARTS), ({ index }) => index).slice(-MOST_WORDS);
  const found = starts.flatMap((from) => {
    const begun = folded(before.slice(from));
    return readValue(before.slice(0, from), naming)
      .due.flatMap((due) => entriesFor(due, naming.scope, (glyph) => naming.label(glyph)))
      .filter(({ text }) => folded(text).startsWith(begun) && folded(text) !== begun)
      .map((entry) => ({ ...entry, from }));
  });
  return [...new Map(found.map((one) => [one.label, one])).values()];
}

/** `label` gives the word for an entity. */
export function entriesFor(due: Due, scope: Scope, label = (glyph: string) => glyph): Entry[] {
  const holders = (name?: string) =>
    [...scope.cast].flatMap(([glyph, names]) =>
      !name || names.map(folded).includes(folded(name)) ? glyph : [],
    );
  switch (due.what) {
    case "value":
      return [...numberEntries(scope), ...othersNumberEntries(scope), ...wordEntries(scope)];
    case "operator":
      return OPERATORS.map(({ kind }) => entry(kind, VALUES[kind].meaning, `${kind} `));
    case "entity":
      return holders(due.number).map((glyph) => entry(label(glyph), ""));
    case "word":
      if (!isInScope(due.form, scope) || holders(due.number).length === 0) return [];
      return [formEntry(due.form, due.word)];
  }
}

export function numberEntries({ cast, numbers }: Scope): Entry[] {
  const own = [...cast.values()].flat();
  return numbers.map((name) =>
    entry(name, own.includes(name) ? "Its own number." : "A number of the world."),
  );
}

function othersNumberEntries({ cast, numbers, kind }: Scope): Entry[] {
  const names = new Set(kind === "instance" ? [...cast.values()].flat() : []);
  return [...names]
    .filter((name) => !numbers.includes(name))
    .map((name) => entry(`${name} of …`, VALUES.number_of.meaning, `${name} of `));
}

/** Each first word once, with the meaning of the first row that has it. */
function wordEntries(scope: Scope): Entry[] {
  return FORMS.flatMap((form) => {
    const [word] = form.tokens;
    return word === form.kind && isInScope(form, scope) ? formEntry(form, word) : [];
  });
}

/** The form from this word on. */
function formEntry({ kind, tokens }: Form, word: string): Entry {
  const rest = tokens.slice(tokens.indexOf(word));
  const label = rest.map((token) => (typeof token === "string" ? token : "…")).join(" ");
  return entry(label, VALUES[kind].meaning, rest.length > 1 ? `${word} ` : word);
}

function entry(label: string, meaning: string, text = label): Entry {
  return { label, meaning, text };
}
