/** Completion for a value that is being typed. */
import { folded, isInScope } from "../phraseValidation";
import { VALUES } from "../vocabulary";
import { FORMS, type Form, OPERATORS } from "./forms";
import { type Naming, numbersOf } from "./naming";
import { type Due, readValue } from "./reader";

export interface Suggestion {
  readonly label: string;
  readonly meaning: string;
  /** What replaces the text from `from` up to the caret. */
  readonly text: string;
  readonly from: number;
}

type Entry = Omit<Suggestion, "from">;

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
      .due.flatMap((due) => entriesFor(due, naming))
      .filter(({ text }) => folded(text).startsWith(begun) && folded(text) !== begun)
      .map((entry) => ({ ...entry, from }));
  });
  return [...new Map(found.map((one) => [one.label, one])).values()];
}

function entriesFor(due: Due, naming: Naming): Entry[] {
  const { entities } = naming.fortress;
  const holders = (name?: string) =>
    entities.filter((entity) => !name || numbersOf(entity).includes(name));
  switch (due.what) {
    case "value":
      return [...numberEntries(naming), ...wordEntries(naming)];
    case "operator":
      return OPERATORS.map(({ kind }) => entry(kind, VALUES[kind].meaning, `${kind} `));
    case "entity":
      return holders(due.number).map(({ glyph }) => entry(naming.label(glyph), ""));
    case "word":
      if (!isInScope(due.form, naming.scope) || holders(due.number).length === 0) return [];
      return [formEntry(due.form, due.word)];
  }
}

function numberEntries({ fortress, owner, scope }: Naming): Entry[] {
  const world = numbersOf(fortress);
  const others = owner ? fortress.entities.flatMap(numbersOf) : [];
  return [
    ...scope.numbers.map((name) =>
      entry(name, world.includes(name) ? "A number of the world." : "Its own number."),
    ),
    ...others
      .filter((name) => !scope.numbers.includes(name))
      .map((name) => entry(`${name} of …`, VALUES.number_of.meaning, `${name} of `)),
  ];
}

/** Each first word once, with the meaning of the first row that has it. */
function wordEntries({ scope }: Naming): Entry[] {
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
