/** Reads a typed value, as Python's text/phrasing/values.py does. It takes entities' names too. */
import type { Expression } from "../../api/types";
import { isKeyword } from "../phraseValidation";
import type { Slot, ValueName } from "../vocabulary";
import { FORMS, type Form, OPERATORS, type Operator } from "./forms";
import type { Naming } from "./naming";
import { Scanner, WORD_CHARACTER } from "./scanner";

export type Amount = number | Expression;

/** What could come next, where the text ends. */
export type Due =
  | { readonly what: "value" | "operator" }
  | { readonly what: "entity"; readonly number?: string }
  | { readonly what: "word"; readonly word: string; readonly form: Form; readonly number?: string };

export type Reading = { readonly due: readonly Due[] } & (
  | { readonly value: Amount; readonly error?: never }
  | { readonly error: string }
);

export const LITERAL = new RegExp(`[-+]?[0-9]+(?!${WORD_CHARACTER}|\\.[0-9])`, "uy");
const DECIMAL = /[-+]?[0-9]*\.[0-9]+/y;
/** In `25%`, this is no operator. */
const PERCENT = /%\s*(?=$|,|(?:and|then)\b)/iy;
const COMPARISON = /[<>=≤≥≠]|!=/y;
/** As a sentence has it, in "its energy". But a number may be called that too. */
const ITS = /its\s+(?=\p{L})(?!(?:mod|of|to)\b)/iuy;
/** They come along with a paste. */
const INVISIBLE = /(?!\p{Variation_Selector})\p{Default_Ignorable_Code_Point}/gu;
const FOR_A_PART = "For a part, write as in “energy * 3 / 10”.";
const DEEPEST = 150; // steps of any kind, which is more than any value within the limits needs

class Unreadable extends Error {}

/** It may still name what the fortress lacks: `faultIn` judges that. */
export function readValue(text: string, naming: Naming, slot?: Slot): Reading {
  const reader = new Reader(new Scanner(text.replace(INVISIBLE, "")), naming);
  return reader.attempt(() => reader.whole(slot));
}

/** Passes a value in a line of a file, where entities go by their glyphs. More may follow it. */
export function passValue(scanner: Scanner, slot?: Slot): Reading {
  const reader = new Reader(scanner, { number: (name) => name, entityStarting: () => undefined });
  return reader.attempt(() => reader.leading(slot));
}

class Reader {
  private readonly due: Due[] = [];
  private depth = 0;

  constructor(
    private readonly scanner: Scanner,
    private readonly naming: Pick<Naming, "number" | "entityStarting">,
  ) {}

  attempt(read: () => Amount): Reading {
    try {
      return { value: read(), due: this.due };
    } catch (error) {
      if (error instanceof Unreadable) return { error: error.message, due: this.due };
      throw error;
    }
  }

  leading(slot?: Slot): Amount {
    if (!slot?.decimals) return this.read();
    const decimal = this.scanner.take(DECIMAL);
    const value = decimal ? Number(decimal) || 0 : this.read();
    this.scanner.take(PERCENT);
    return value;
  }

  whole(slot?: Slot): Amount {
    const { scanner } = this;
    const hasDecimals = scanner.peek(DECIMAL) !== "";
    const value = this.leading(slot);
    if (scanner.atEnd) return value;
    if (hasDecimals) throw new Unreadable("A number with decimals must stand alone.");
    if (scanner.sees(")")) throw new Unreadable("There is a “)” with no “(” before it.");
    if (scanner.peek(PERCENT)) throw new Unreadable(FOR_A_PART);
    throw this.unreadable("Join values with a sign, such as + or *.");
  }

  private read(leastPrecedence = 1): Amount {
    let left = this.single();
    for (let next = this.operator(leastPrecedence); next; next = this.operator(leastPrecedence)) {
      left = { kind: next.kind, left, right: this.read(next.precedence + 1) };
    }
    return left;
  }

  private operator(leastPrecedence: number): Operator | undefined {
    const { scanner } = this;
    this.expect({ what: "operator" });
    if (scanner.peek(PERCENT)) return undefined;
    if (scanner.sees("//")) throw new Unreadable("To divide, write a single “/”.");
    return OPERATORS.find(
      ({ precedence, spellings }) =>
        precedence >= leastPrecedence && spellings.some((sign) => scanner.accept(sign)),
    );
  }

  private single(): Amount {
    if (++this.depth > DEEPEST) throw new Unreadable("It has too many brackets.");
    const value = this.literal() ?? this.bracketed() ?? this.worded();
    this.depth--;
    return value;
  }

  private literal(): number | undefined {
    const fraction = this.scanner.peek(DECIMAL);
    if (fraction) {
      throw new Unreadable(`${fraction} is not a whole number. ${FOR_A_PART}`);
    }
    const digits = this.scanner.take(LITERAL);
    return digits ? Number(digits) || 0 : undefined;
  }

  private bracketed(): Amount | undefined {
    if (!this.scanner.accept("(")) return undefined;
    const value = this.read();
    if (!this.scanner.accept(")")) throw this.unreadable("A “)” is missing.");
    return value;
  }

  /** Follows all the forms that fit so far, and so takes the longest. */
  private worded(): Expression {
    const fields: Record<string, string | Amount> = {};
    let forms = FORMS;
    this.expect({ what: "value" });
    this.scanner.take(ITS);
    for (let place = 0; ; place++) {
      const word = this.word(forms, place, fields.number as string | undefined);
      const slot = forms.map(({ tokens }) => tokens[place]).find((one) => typeof one === "object");
      if (word) {
        forms = forms.filter(({ tokens }) => tokens[place] === word);
      } else if (slot) {
        fields[slot.field] = this.argument(slot, fields.number as string | undefined);
        forms = forms.filter(({ tokens }) => typeof tokens[place] === "object");
      } else {
        return { kind: this.ending(forms, place), ...fields };
      }
    }
  }

  /** Takes the word that one of the forms has at this place, if it is next. */
  private word(forms: readonly Form[], place: number, number?: string): string | undefined {
    for (const form of forms) {
      const word = form.tokens[place];
      if (typeof word !== "string") continue;
      if (this.scanner.accept(word)) return word;
      if (place > 0) this.expect({ what: "word", word, form, number });
    }
    return undefined;
  }

  private ending(forms: readonly Form[], place: number): ValueName {
    const whole = forms.find(({ tokens }) => tokens.length === place);
    if (!whole) throw this.unreadable(`“${forms[0]?.tokens[place]}” must come next.`);
    return whole.kind;
  }

  private argument({ type }: Slot, number?: string): string | Amount {
    if (type === "value") return this.single();
    return type === "glyph" ? this.entity(number) : this.name();
  }

  private name(): string {
    const word = this.scanner.peekWord();
    if (!word || isKeyword(word)) throw this.unreadable("A number or its name must come next.");
    this.scanner.skip(word.length);
    return this.naming.number(word);
  }

  private entity(number?: string): string {
    const { scanner } = this;
    this.expect({ what: "entity", number });
    if (scanner.atEnd) throw new Unreadable("An entity's name must come next.");
    const named = this.naming.entityStarting(scanner.rest);
    if (!named) return scanner.takeGlyph();
    scanner.skip(named.length);
    return named.glyph;
  }

  private expect(due: Due): void {
    if (this.scanner.atEnd) this.due.push(due);
  }

  private unreadable(advice: string): Unreadable {
    const { scanner } = this;
    if (scanner.atEnd) return new Unreadable(advice);
    if (scanner.peek(COMPARISON)) {
      return new Unreadable(`Leave out the “${scanner.piece}”: this takes only a value.`);
    }
    return new Unreadable(`“${scanner.piece}” cannot stand there. ${advice}`);
  }
}
