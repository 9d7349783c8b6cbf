/** Reads a value from left to right. Any sign may be a glyph, so there are no tokens in advance. */
import { tidyGlyph } from "../characters";
import { NAME } from "../phrases";
import { folded } from "../phraseValidation";

/** What a word may run on with, as a pattern. */
export const WORD_CHARACTER = "[\\p{L}\\p{N}_]";

const DASHES = /[\u2010-\u2015\u2212\ufe63]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
const SPACE = /\s*/y;
export const WORD = new RegExp(NAME, "uy");
const PIECE = /\S+/y;
const STARTS_WORD = /^[\p{L}\p{N}]/u;
const REST_OF_WORD = new RegExp(`^${WORD_CHARACTER}*`, "u");

/** With ASCII for what word processors and input methods type. Each character keeps its place. */
export function plain(text: string): string {
  return text
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(DASHES, "-");
}

export class Scanner {
  private readonly plain: string;
  position = 0;

  constructor(private readonly text: string) {
    this.plain = plain(text);
    this.skip(0);
  }

  get atEnd(): boolean {
    return this.position === this.text.length;
  }

  /** As it was typed. */
  get rest(): string {
    return this.text.slice(this.position);
  }

  /** What stands next, up to a space: for a message to point at. */
  get piece(): string {
    return this.rest.slice(0, this.peek(PIECE).length);
  }

  /** Empty if it is not next. The pattern must be sticky. */
  peek(pattern: RegExp): string {
    pattern.lastIndex = this.position;
    return pattern.exec(this.plain)?.[0] ?? "";
  }

  take(pattern: RegExp): string {
    const found = this.peek(pattern);
    this.skip(found.length);
    return found;
  }

  peekWord(): string {
    return this.peek(WORD);
  }

  /** Whether this word, in any case, or this sign is next. */
  sees(token: string): boolean {
    if (STARTS_WORD.test(token)) return folded(this.peekWord()) === token;
    return this.plain.startsWith(token, this.position);
  }

  accept(token: string): boolean {
    const isNext = this.sees(token);
    if (isNext) this.skip(this.peekWord().length || token.length);
    return isNext;
  }

  /** The next character. If it runs on into a word, that word, for the checks to refuse. */
  takeGlyph(): string {
    const { rest } = this;
    const [first] = new Intl.Segmenter().segment(rest);
    let glyph = first?.segment ?? "";
    if (STARTS_WORD.test(glyph)) glyph += REST_OF_WORD.exec(rest.slice(glyph.length))?.[0] ?? "";
    this.skip(glyph.length);
    return tidyGlyph(glyph);
  }

  /** Pass so many characters, and any space after them. */
  skip(length: number): void {
    this.position += length;
    this.position += this.peek(SPACE).length;
  }
}
