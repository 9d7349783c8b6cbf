import type { Completion } from "@codemirror/autocomplete";
import type { Text } from "@codemirror/state";
import type { Scope } from "../../../model/phraseValidation";
import { titleIn } from "../lines";

interface Heading {
  readonly glyph: string;
  readonly name: string;
  readonly line: number;
  readonly numbers: string[];
}

const HEADING = /^\s*(\S)\ufe0f?[\s:-]*(.*)/u;
const DECLARATION = /^\s*(\p{L}[^\s:]*)\s*:/u;
const BLANK = /^\s*(?:$|\/\/)/;

/** The entities and numbers of the text itself, which may be ahead of the fortress. */
export class Declared {
  private readonly cast: Heading[] = [];
  private readonly worldNumbers: string[] = [];

  /** As seen from the line numbered `caretLine`. */
  constructor(
    doc: Text,
    private readonly caretLine: number,
  ) {
    let block = "";
    let above = "";
    for (const [index, text] of [...doc.iterLines()].entries()) {
      const title = titleIn(text);
      const [, glyph, name = ""] = (title === "NODES" && HEADING.exec(above)) || [];
      if (glyph) this.cast.push({ glyph, name, line: index + 1, numbers: [] });
      block = title ?? block;
      const number = DECLARATION.exec(text)?.[1];
      if (number && block === "FORTRESS NUMBERS") this.worldNumbers.push(number);
      if (number && block === "NUMBERS") this.cast.at(-1)?.numbers.push(number);
      if (!BLANK.test(text)) above = text;
    }
  }

  glyphs(): Completion[] {
    return this.cast.map(({ glyph, name }) => ({ label: glyph, detail: name }));
  }

  scope(kind: Scope["kind"]): Scope {
    const cast = new Map(this.cast.map(({ glyph, numbers }) => [glyph, numbers]));
    const owner = this.cast.findLast(({ line }) => line < this.caretLine);
    const own = (kind === "instance" && owner?.numbers) || [];
    return { cast, kind, numbers: [...own, ...this.worldNumbers] };
  }
}
