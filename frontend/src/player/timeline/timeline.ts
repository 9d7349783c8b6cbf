import { Budget, TOO_SLOW } from "../../engine/budget";
import type { LinkedEntity } from "../../engine/linking/linked";
import type { Program } from "../../engine/program";
import { firstMoves, type Input, type Run, type Setting } from "../../engine/run";
import type { RunState } from "../../engine/runState";
import { Simulation } from "../../engine/simulation";
import { TURN_WORK } from "../../engine/tick";
import { required } from "../../model/required";
import type { EventKind } from "../../model/vocabulary";
import { type Borrowed, borrowedWithin } from "./borrowed";
import { Cursor } from "./cursor";
import { EVENT_KINDS, type Filter } from "./events";
import { History } from "./history";

/** The ticks after one kept cursor, up to the next. Any of them is found by running from there. */
export interface Segment {
  readonly start: Cursor;
  /** For each entity, a bit for each kind of event in which it had a part. */
  readonly eventKinds: Uint16Array;
}

/** A few milliseconds of running. */
const FIRST_SEGMENT_WORK = 10_000 * TURN_WORK;
const MOST_BYTES = 64 * 2 ** 20;
const ROUGH_BYTES = { instance: 260, event: 70, cell: 12, part: 5 };
const BITS = Object.fromEntries(EVENT_KINDS.map((kind, place) => [kind, 1 << place])) as Record<
  EventKind,
  number
>;

interface TimelineOptions {
  borrowed?: readonly Borrowed[];
  mostBytes?: number;
}

/** One run, as far as it has been seen, kept so that any tick of it is quick to reach. */
export class Timeline {
  /** Its seed is resolved. Its keys and settings change as it is played, and may reach past `end`. */
  readonly run: Run;
  /** That of the run's level. */
  readonly program: Program;
  readonly history: History;
  #borrowed: readonly Borrowed[];
  #end = 0;
  private readonly keys: Input[];
  private readonly settings: Setting[];
  private readonly mostBytes: number;
  /** For each key that has been taken, the tick that took it. */
  private readonly moveTicks: number[] = [];
  private segments: Segment[] = [];
  private segmentWork = FIRST_SEGMENT_WORK;

  constructor(
    program: Program,
    run: Run,
    { borrowed = [], mostBytes = MOST_BYTES }: TimelineOptions = {},
  ) {
    const start = new Cursor(Simulation.start(program, run));
    this.keys = [...run.keys];
    this.settings = [...run.settings];
    this.program = start.state.program;
    this.run = { ...run, seed: start.simulation.seed, keys: this.keys, settings: this.settings };
    this.#borrowed = borrowed;
    this.mostBytes = mostBytes;
    this.history = new History(this.program);
    this.history.record(start.state);
    this.openSegment(start);
  }

  get borrowed(): readonly Borrowed[] {
    return this.#borrowed;
  }

  /** The last tick that has been seen. */
  get end(): number {
    return this.#end;
  }

  /** A copy, for the caller to keep. It falls short if getting there takes too long. */
  at(tick: number): Cursor {
    const cursor = this.segmentAt(tick).start.copy();
    const budget = new Budget();
    while (cursor.tick < tick) {
      if (!cursor.step(this.run, budget)) break;
    }
    return cursor;
  }

  /**
   * One state, moving on in place from tick to tick. Playing on meanwhile does not change it.
   * Throws a message that is fit to show, if it is stopped for time.
   */
  *states(first: number, last: number): Generator<RunState> {
    const cursor = this.at(first);
    const run = firstMoves(this.run, this.keys.length);
    if (!cursor.stopped) yield cursor.state;
    while (!cursor.stopped && cursor.tick < last && cursor.step(run)) yield cursor.state;
    if (cursor.stopped) throw new Error(`${TOO_SLOW}.`);
  }

  /** The last one that starts at or before a tick. */
  segmentAt(tick: number): Segment {
    return required(this.segments.findLast(({ start }) => start.tick <= tick));
  }

  tickOfMove(move: number): number | undefined {
    return this.moveTicks[move - 1];
  }

  /** To be told of each tick as it is run. */
  record(cursor: Cursor): void {
    if (cursor.tick <= this.end) return;
    this.#end = cursor.tick;
    if (cursor.moves > this.moveTicks.length) this.moveTicks.push(cursor.tick);
    this.history.record(cursor.state);
    const { start, eventKinds } = required(this.segments.at(-1));
    const mark = ({ number }: LinkedEntity, kind: EventKind) => {
      eventKinds[number] = (eventKinds[number] ?? 0) | BITS[kind];
    };
    for (const { kind, actor, target, into } of cursor.state.events) {
      mark(actor.entity, kind);
      if (target) mark(target.entity, kind);
      if (into) mark(into, kind);
    }
    if (cursor.state.work - start.state.work >= this.segmentWork) this.openSegment(cursor.copy());
  }

  addKey(key: Input): void {
    this.keys.push(key);
  }

  /** Set a slider just after the last tick, in place of any setting of it there. */
  addSetting(name: string, value: number): void {
    const earlier = this.settings.findIndex(([tick, other]) => tick === this.end && other === name);
    if (earlier >= 0) this.settings.splice(earlier, 1);
    this.settings.push([this.end, name, value]);
  }

  /** Add keys that the solver chose. */
  borrow(keys: readonly Input[]): void {
    const from = this.keys.length;
    for (const key of keys) this.addKey(key);
    this.#borrowed = [...this.borrowed, { source: "solver", from, to: this.keys.length }];
  }

  /** Forget what comes after a cursor. */
  cut({ tick, moves }: Cursor): void {
    this.#end = tick;
    this.keys.length = moves;
    this.settings.length = this.settings.findLastIndex(([at]) => at <= tick) + 1;
    this.moveTicks.length = moves;
    this.#borrowed = borrowedWithin(this.borrowed, moves);
    this.segments = this.segments.filter(({ start }) => start.tick <= tick);
  }

  /** False spares running the segment again to look. */
  mayHold({ eventKinds }: Segment, { glyph, kind }: Filter): boolean {
    const wanted = kind === null ? ~0 : BITS[kind];
    return this.program.entities
      .filter(({ definition }) => glyph === null || definition.glyph === glyph)
      .some(({ number }) => ((eventKinds[number] ?? 0) & wanted) !== 0);
  }

  private openSegment(start: Cursor): void {
    this.segments.push({ start, eventKinds: new Uint16Array(this.program.entities.length) });
    const bytes = this.segments.reduce((total, segment) => total + weightOf(segment.start), 0);
    if (bytes > this.mostBytes) this.mergeSegments();
  }

  /** In pairs, which halves the memory and doubles the longest wait. */
  private mergeSegments(): void {
    this.segmentWork *= 2;
    this.segments = this.segments.flatMap(({ start, eventKinds }, place, all) => {
      if (place % 2 === 1) return [];
      const later = all[place + 1]?.eventKinds;
      return { start, eventKinds: eventKinds.map((bits, entity) => bits | (later?.[entity] ?? 0)) };
    });
  }
}

function weightOf({ state: { instances, events, program } }: Cursor): number {
  return (
    ROUGH_BYTES.instance * instances.length +
    ROUGH_BYTES.event * events.length +
    ROUGH_BYTES.cell * program.width * program.height +
    ROUGH_BYTES.part * (program.nodeCount + program.edgeCount)
  );
}
