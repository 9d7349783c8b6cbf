/** What a typed value may name, and by what words. */
import type { Entity, Expression, Fortress } from "../../api/types";
import { isExpression, spell } from "../phrases";
import { folded, type Scope } from "../phraseValidation";
import { FORMS, OPERATORS } from "./forms";
import { plain, WORD_CHARACTER } from "./scanner";

/** The words and signs that may follow an entity in a value. */
const FOLLOWERS = new Set([
  ...OPERATORS.flatMap(({ spellings }) => spellings),
  ...FORMS.flatMap(({ tokens }) => tokens.slice(1).filter((token) => typeof token === "string")),
]);
const RUNS_ON = new RegExp(`^${WORD_CHARACTER}`, "u");

export class Naming {
  readonly scope: Scope;
  /** By glyph, the longest first. A name that could be misread is left out. */
  private readonly labels: ReadonlyMap<string, string>;
  private readonly spellings: ReadonlyMap<string, string>;

  /** With no `owner`, only the world's numbers and the values of `kind` may be named. */
  constructor(
    readonly fortress: Fortress,
    readonly owner?: Entity,
    kind: Scope["kind"] = owner ? "instance" : "world",
  ) {
    const { entities } = fortress;
    const cast = new Map(entities.map((entity) => [entity.glyph, numbersOf(entity)]));
    const own = (owner && cast.get(owner.glyph)) ?? [];
    this.scope = { cast, kind, numbers: [...own, ...numbersOf(fortress)] };
    const declared = [fortress, ...entities].flatMap(numbersOf);
    this.spellings = new Map(declared.map((name) => [folded(name), name]));
    const named = entities.filter((entity) => hasClearName(entity, entities));
    named.sort((a, b) => b.name.length - a.name.length);
    this.labels = new Map(named.map(({ glyph, name }) => [glyph, name]));
  }

  label(glyph: string): string {
    return this.labels.get(glyph) ?? glyph;
  }

  /** As a field shows it, and would read it back: "count Frog / 2". */
  write(value: number | Expression): string {
    return isExpression(value) ? spell(value, (glyph) => this.label(glyph)) : `${value}`;
  }

  /** A number's name as it was declared or, if it was not, as it was typed. */
  number(typed: string): string {
    const name = typed.normalize("NFC");
    return this.spellings.get(folded(name)) ?? name;
  }

  /** The entity whose name starts the text, in any case and perhaps with a plural's "s". */
  entityStarting(text: string): { glyph: string; length: number } | undefined {
    for (const ending of ["", "s"]) {
      for (const [glyph, label] of this.labels) {
        const { length } = label + ending;
        const matches = folded(text.slice(0, length)) === folded(label + ending);
        if (matches && !RUNS_ON.test(text.slice(length))) return { glyph, length };
      }
    }
    return undefined;
  }
}

export function numbersOf({ numbers = [] }: Fortress | Entity): string[] {
  return numbers.map(({ name }) => name);
}

function hasClearName(entity: Entity, cast: readonly Entity[]): boolean {
  const name = folded(entity.name);
  const [, ...laterWords] = plain(name).split(/\s+/);
  const isTaken = (other: Entity) =>
    folded(other.glyph) === name || (other !== entity && folded(other.name) === name);
  return (
    [...name].length > 0 &&
    !cast.some(isTaken) &&
    !/[()]/.test(plain(name)) &&
    !laterWords.some((word) => FOLLOWERS.has(word))
  );
}
