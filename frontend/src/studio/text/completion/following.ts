/** Follows a line up to the caret, by the vocabulary's slots, to find what may come next. */
import type { Completion } from "@codemirror/autocomplete";
import { FLOOR, WALL } from "../../../model/map";
import { folded, type Scope } from "../../../model/phraseValidation";
import { type Due, LITERAL, passValue } from "../../../model/values/reader";
import { Scanner, WORD } from "../../../model/values/scanner";
import { type Entry, entriesFor, numberEntries } from "../../../model/values/suggestions";
import {
  ACTIONS,
  CHOICES,
  CONDITIONS,
  GOALS,
  PLACES,
  type Slot,
  type Word,
} from "../../../model/vocabulary";
import meanings from "../meanings.json";
import type { Declared } from "./declared";

type Table = Record<string, Word>;

const CHOICE = /[a-z]+(?:-[a-z]+)?/iy;
const SPEECH = /["“](?:\\.|[^"”\\])*["”]/y;
const SIGN = /[<>=!≤≥≠]+/y;
const CELLS = [
  { label: WALL, detail: "A wall" },
  { label: FLOOR, detail: "An empty cell" },
];

export function plain(labels: readonly string[]): Completion[] {
  return labels.map((label) => ({ label }));
}

export function described(
  labels: readonly string[],
  details: Record<string, string>,
): Completion[] {
  return labels.map((label) => ({ label, detail: details[label] }));
}

export function fromEntry({ label, meaning, text }: Entry): Completion {
  return { label: text.trim(), displayLabel: label, apply: text, detail: meaning };
}

/** Each private method passes its part of the line, and says whether that was all there. */
export class Follower {
  private readonly scanner: Scanner;
  private readonly scope: Scope;
  private readonly options: Completion[] = [];

  constructor(
    text: string,
    private readonly declared: Declared,
    kind: Scope["kind"],
  ) {
    this.scanner = new Scanner(text);
    this.scope = declared.scope(kind);
  }

  actions(): Completion[] {
    while (this.phrase(ACTIONS) && this.scanner.accept(","));
    return this.options;
  }

  rule(): Completion[] {
    if (!this.scanner.accept("if")) this.scanner.accept("when");
    do {
      this.word("not");
      if (!this.question(CONDITIONS)) return this.options;
    } while (this.word("and"));
    return this.word("then") ? this.actions() : this.options;
  }

  goal(): Completion[] {
    while (this.question(GOALS) && this.word("and"));
    return this.options;
  }

  declaration(): Completion[] {
    const isOwn = this.scope.kind === "instance";
    if (!(isOwn ? this.value() : this.literal())) return this.options;
    const isRanged = this.word("from");
    if (isRanged && !(this.literal() && this.word("to") && this.literal())) return this.options;
    const flags = new Set(isRanged && !isOwn ? ["shown", "slider"] : ["shown"]);
    for (let flag = this.oneOf(flags); flag; flag = this.oneOf(flags)) flags.delete(flag);
    return this.options;
  }

  scatter(): Completion[] {
    if (!this.word("rest")) this.value();
    return this.options;
  }

  /** A phrase of the table, or else a comparison. */
  private question(table: Table): boolean {
    const { scanner } = this;
    const start = scanner.position;
    if (this.phrase(table)) return true;
    // "ticks" may start either.
    scanner.position = start;
    if (!this.value()) return false;
    const signs = Object.entries(table).filter(([, word]) => word.spelling);
    this.offer(() => signs.map(([label, { meaning }]) => ({ label, detail: meaning })));
    return scanner.take(SIGN) !== "" && this.value();
  }

  private phrase(table: Table): boolean {
    const rows = Object.entries(table).filter(([, word]) => !word.spelling);
    this.offer(() =>
      rows.map(([label, { slots, meaning }]) => {
        const needsMore = slots?.some(({ optional }) => !optional);
        return { label, apply: needsMore ? `${label} ` : label, detail: meaning };
      }),
    );
    const row = rows.find(([name, { aliases = [] }]) =>
      [name, ...aliases].some((spelling) => this.scanner.accept(folded(spelling))),
    );
    if (!row) return false;
    return (row[1].slots ?? []).every(
      (slot) =>
        (!slot.keyword || this.word(slot.keyword)) && (this.argument(slot) || slot.optional),
    );
  }

  private argument(slot: Slot): boolean {
    switch (slot.type) {
      case "glyph":
        return this.glyph(slot.cells ? CELLS : []);
      case "number":
        return this.literal();
      case "value":
        return this.value(slot);
      case "name":
        this.offer(() => numberEntries(this.scope).map(fromEntry));
        return this.scanner.take(WORD) !== "";
      case "place":
      case "choice":
        return this.choice(slot);
      case "text":
        return this.scanner.take(SPEECH) !== "";
    }
  }

  private choice({ choices = "" }: Slot): boolean {
    const words = CHOICES[choices] ?? [];
    // In these, "left" is no cell.
    const details = ["turns", "keys"].includes(choices) ? {} : meanings.places;
    this.offer(() => described(words, details));
    const typed = folded(this.scanner.peek(CHOICE));
    const chosen = words.find((word) => word === typed || PLACES[word]?.aliases?.includes(typed));
    if (!chosen) return false;
    this.scanner.take(CHOICE);
    return chosen !== "to" || this.glyph();
  }

  private glyph(cells: readonly Completion[] = []): boolean {
    this.offer(() => [...this.declared.glyphs(), ...cells]);
    return !this.scanner.atEnd && this.scanner.takeGlyph() !== "";
  }

  private literal(): boolean {
    return this.scanner.take(LITERAL) !== "";
  }

  private value(slot?: Slot): boolean {
    const { due, error } = passValue(this.scanner, slot);
    this.options.push(...due.flatMap((one) => this.optionsFor(one)));
    return error === undefined;
  }

  private optionsFor(due: Due): Completion[] {
    const options = entriesFor(due, this.scope).map(fromEntry);
    // A sign is quicker typed than picked.
    if (due.what === "operator") return options.filter(({ label }) => /\w/.test(label));
    if (due.what !== "entity") return options;
    return this.declared.glyphs().filter(({ label }) => options.some((one) => one.label === label));
  }

  private oneOf(words: Iterable<string>): string | undefined {
    return [...words].find((word) => this.word(word));
  }

  private word(word: string): boolean {
    this.offer(() => described([word], meanings.words));
    return this.scanner.accept(word);
  }

  private offer(options: () => readonly Completion[]): void {
    if (this.scanner.atEnd) this.options.push(...options());
  }
}
