import type { Expression, Fortress, Level } from "../api/types";
import { walk } from "../model/machine";
import { levelsOf, populationCap } from "../model/map";
import { hasEffect, keywordOf, placeNameOf } from "../model/phrases";
import { required } from "../model/required";
import { Grid } from "./grid";
import type {
  LinkedEntity,
  LinkedNumber,
  LinkedScatter,
  LinkedTerm,
  LinkedValue,
} from "./linking/linked";
import { Linker } from "./linking/linker";

/** One level of a valid fortress, made ready to run. Runs share it and never write to it. */
export class Program {
  readonly level: Level;
  readonly levelCount: number;
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  readonly populationCap: number;
  readonly classic: boolean;
  readonly shuffled: boolean;
  readonly entities: readonly LinkedEntity[];
  /** The world's. */
  readonly numbers: readonly LinkedNumber[];
  readonly scatter: readonly LinkedScatter[];
  readonly win: readonly LinkedTerm[];
  readonly lose: readonly LinkedTerm[];
  readonly nodeCount: number;
  readonly edgeCount: number;
  readonly playable: boolean;
  /** Whether it has a goal to win, or an action that wins. */
  readonly winnable: boolean;
  /** Whether it anywhere says `key action`. */
  readonly hasActionKey: boolean;
  /** Whether that key differs from skipping, as it also does to `key any`. */
  readonly hearsActionKey: boolean;
  readonly speaks: boolean;
  readonly hasSounds: boolean;
  readonly anyAlert: boolean;
  private readonly linker: Linker;

  constructor(
    readonly fortress: Fortress,
    /** From 1. */
    readonly levelNumber = 1,
  ) {
    const levels = levelsOf(fortress);
    this.level = required(levels[levelNumber - 1]);
    this.levelCount = levels.length;
    this.grid = new Grid(this.level.map, fortress.wrap ?? false);
    this.width = this.grid.width;
    this.height = this.grid.height;
    this.populationCap = populationCap(this.level);
    this.classic = fortress.rules === "classic";
    this.shuffled = fortress.turns === "shuffled";

    const linker = new Linker(fortress);
    this.linker = linker;
    this.entities = linker.entities;
    this.numbers = linker.numbers;
    this.nodeCount = linker.nodeCount;
    this.edgeCount = linker.edgeCount;
    this.win = fortress.win.map((term) => linker.term(term));
    this.lose = fortress.lose.map((term) => linker.term(term));
    this.scatter = (fortress.scatter ?? []).map(({ glyph, count }) => ({
      entity: this.entity(glyph),
      count: count === "rest" ? null : linker.value(count, null),
    }));

    const phrases = fortress.entities.flatMap(walk);
    this.playable = this.entities.some((entity) => entity.nodes.some((node) => node.played));
    this.winnable = this.win.length > 0 || phrases.some((phrase) => hasEffect(phrase, "wins"));
    this.anyAlert = this.entities.some(({ alert }) => alert);
    this.speaks = phrases.some((phrase) => keywordOf(phrase) === "say");
    this.hasSounds = phrases.some((phrase) => keywordOf(phrase) === "sound");
    this.hasActionKey = phrases.some((phrase) => placeNameOf(phrase) === "action");
    this.hearsActionKey =
      this.hasActionKey || phrases.some((phrase) => placeNameOf(phrase) === "any");
  }

  atLevel(number: number): Program {
    return number === this.levelNumber ? this : new Program(this.fortress, number);
  }

  entity(glyph: string): LinkedEntity {
    return required(this.linker.byGlyph.get(glyph));
  }

  /** One that needs no instance, or that names its entity. */
  value(value: number | Expression): LinkedValue {
    return this.linker.value(value, null);
  }

  /** A world number. */
  number(name: string): LinkedNumber {
    return required(this.numbers.find((number) => number.name === name));
  }
}
