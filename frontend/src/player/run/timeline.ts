import type { Program } from "../../engine/program";
import { Simulation } from "../../engine/simulation";
import type { Instance, World } from "../../engine/world";
import { present } from "../../model/present";
import type { EventKind } from "../../model/vocabulary";
import { type Borrowed, borrowedWithin } from "./borrowed";
import { EVENT_KINDS, type Filter } from "./events";
import { type Input, Moment } from "./moment";
import { Populations } from "./populations";

/** The ticks after one kept moment, up to the next. Any of them is found by running from there. */
export interface Chapter {
  readonly start: Moment;
  /** For each entity, a bit for each kind of event in which it had a part. */
  readonly happenings: Uint16Array;
}

/** A few milliseconds of running. */
const FIRST_CHAPTER_TURNS = 8000;
const MOST_BYTES = 64 * 2 ** 20;
const ROUGH_BYTES = { instance: 220, cell: 12, part: 5 };
const BITS = Object.fromEntries(EVENT_KINDS.map((kind, place) => [kind, 1 << place])) as Record<
  EventKind,
  number
>;

/** One run, as far as it has been seen, kept so that any tick of it is quick to reach. */
export class Timeline {
  readonly seed: string;
  readonly populations: Populations;
  /** They may reach past `end`, as those of a replay do. */
  keys: Input[] = [];
  borrowed: readonly Borrowed[] = [];
  /** The last tick that has been seen. */
  end = 0;
  /** For each key that has been taken, the tick that took it. */
  private readonly moveTicks: number[] = [];
  private chapters: Chapter[] = [];
  private chapterTurns = FIRST_CHAPTER_TURNS;

  constructor(
    readonly program: Program,
    seed: string,
    private readonly mostBytes = MOST_BYTES,
  ) {
    const start = new Moment(Simulation.start(program, seed));
    this.seed = start.simulation.seed;
    this.populations = new Populations(program.entities);
    this.populations.record(start.world);
    this.openChapter(start);
  }

  /** A copy, for the caller to keep. */
  at(tick: number): Moment {
    const moment = this.chapterAt(tick).start.copy();
    while (moment.tick < tick && moment.step(this.keys));
    return moment;
  }

  /** One world, moving on in place from tick to tick. Playing on meanwhile does not change it. */
  *worlds(first: number, last: number): Generator<World> {
    const [moment, keys] = [this.at(first), [...this.keys]];
    do yield moment.world;
    while (moment.tick < last && moment.step(keys));
  }

  /** The last one that starts at or before a tick. */
  chapterAt(tick: number): Chapter {
    return present(this.chapters.findLast(({ start }) => start.tick <= tick));
  }

  tickOfMove(move: number): number | undefined {
    return this.moveTicks[move - 1];
  }

  /** To be told of each tick as it is run. */
  record(moment: Moment): void {
    if (moment.tick <= this.end) return;
    this.end = moment.tick;
    if (moment.moves > this.moveTicks.length) this.moveTicks.push(moment.tick);
    this.populations.record(moment.world);
    const { start, happenings } = present(this.chapters.at(-1));
    const mark = ({ entity: { number } }: Instance, kind: EventKind) => {
      happenings[number] = (happenings[number] ?? 0) | BITS[kind];
    };
    for (const { kind, actor, target } of moment.world.events) {
      mark(actor, kind);
      if (target) mark(target, kind);
    }
    const turns = moment.simulation.turns - start.simulation.turns;
    if (turns >= this.chapterTurns) this.openChapter(moment.copy());
  }

  /** Add keys that the solver chose. */
  borrow(keys: readonly Input[]): void {
    const from = this.keys.length;
    this.keys = this.keys.concat(keys);
    this.borrowed = [...this.borrowed, { source: "solver", from, to: this.keys.length }];
  }

  /** Forget what comes after a moment. */
  cut({ tick, moves }: Moment): void {
    this.end = tick;
    this.keys.length = moves;
    this.moveTicks.length = moves;
    this.borrowed = borrowedWithin(this.borrowed, moves);
    this.chapters = this.chapters.filter(({ start }) => start.tick <= tick);
  }

  /** False spares running the chapter again to look. */
  mayHold({ happenings }: Chapter, { glyph, kind }: Filter): boolean {
    const wanted = kind === null ? ~0 : BITS[kind];
    return this.program.entities.some(
      ({ number, definition }) =>
        (glyph ?? definition.glyph) === definition.glyph && (happenings[number] ?? 0) & wanted,
    );
  }

  private openChapter(start: Moment): void {
    this.chapters.push({ start, happenings: new Uint16Array(this.program.entities.length) });
    const bytes = this.chapters.reduce((total, chapter) => total + weightOf(chapter.start), 0);
    if (bytes > this.mostBytes) this.mergeChapters();
  }

  /** In pairs, which halves the memory and doubles the longest wait. */
  private mergeChapters(): void {
    this.chapterTurns *= 2;
    this.chapters = this.chapters.flatMap(({ start, happenings }, place, all) => {
      if (place % 2 === 1) return [];
      const later = all[place + 1]?.happenings;
      return { start, happenings: happenings.map((bits, entity) => bits | (later?.[entity] ?? 0)) };
    });
  }
}

function weightOf({ world: { instances, program } }: Moment): number {
  return (
    ROUGH_BYTES.instance * instances.length +
    ROUGH_BYTES.cell * program.width * program.height +
    ROUGH_BYTES.part * (program.nodeCount + program.edgeCount)
  );
}
