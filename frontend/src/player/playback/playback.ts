import type { Declaration } from "../../api/types";
import type { Program } from "../../engine/program";
import { newRun, type Run, type Setting, startsAlike } from "../../engine/run";
import type { RunState } from "../../engine/runState";
import { read } from "../../engine/values";
import { Changes } from "../../ui/changes";
import { Inspector } from "../debugging/inspector";
import type { Design } from "../experiments/design";
import { borrowedAt } from "../timeline/borrowed";
import type { Cursor } from "../timeline/cursor";
import { type PastRun, Playhead } from "../timeline/playhead";
import { suits } from "../timeline/replay";
import { Timeline } from "../timeline/timeline";
import { EarlierRuns } from "./earlierRuns";
import type { SavedRun } from "./savedRun";
import { Transport } from "./transport";

interface PlaybackOptions {
  paused?: boolean;
  /** In place of the fortress's own. */
  seed?: string | null;
}

/** Decides which run is on show, and holds the parts that work on it. It knows no screen or clock. */
export class Playback {
  readonly changes = new Changes();
  readonly earlier = new EarlierRuns();
  readonly inspector: Inspector;
  readonly transport: Transport;
  /** A link's fragment that names an experiment, until that has been started. */
  experimentLink: string | null = null;
  /** The latest of an experiment's runs to be opened here. */
  experimentRun: { readonly run: Run; readonly design: Design } | null = null;
  private readonly playhead: Playhead;
  #chosenSeed: string | null;

  constructor(program: Program, { paused = false, seed = null }: PlaybackOptions = {}) {
    this.#chosenSeed = seed;
    this.playhead = new Playhead(new Timeline(program, this.freshRun(program)));
    this.inspector = new Inspector(this.playhead, this.changes);
    this.transport = new Transport(
      this.playhead,
      this.inspector,
      this.earlier,
      this.changes,
      paused,
    );
  }

  /** What a reset uses in place of the fortress's own seed. */
  get chosenSeed(): string | null {
    return this.#chosenSeed;
  }

  get timeline(): Timeline {
    return this.playhead.timeline;
  }

  get runBefore(): PastRun | null {
    return this.playhead.runBefore;
  }

  get program(): Program {
    return this.timeline.program;
  }

  get now(): Cursor {
    return this.playhead.now;
  }

  get state(): RunState {
    return this.now.state;
  }

  /** A copy of the run as far as it has been played. */
  get run(): Run {
    return this.playhead.run;
  }

  /** A world number's value, with any slider that was set since the last tick. */
  numberNow(name: string): number {
    const isPending = ([tick, other]: Setting) => tick === this.now.tick && other === name;
    return (
      this.timeline.run.settings.findLast(isPending)?.[2] ??
      read(this.state, null, this.program.number(name))
    );
  }

  /** Whether any slider has been put elsewhere than its maker had it. */
  get hasMovedSliders(): boolean {
    return this.movedSliders().length > 0;
  }

  /** After the end there is no next tick for it, so the run starts again with it. */
  setSlider(name: string, value: number): void {
    if (!this.now.ended) {
      this.transport.setSlider(name, value);
      return;
    }
    this.startAfresh(this.program.levelNumber, [...new Map(this.movedSliders()).set(name, value)]);
  }

  /** On the same level, sliders stay where they were put, since one may decide how a run starts. */
  chooseLevel(level: number, { keepSliders = level === this.program.levelNumber } = {}): void {
    this.startAfresh(level, keepSliders ? this.movedSliders() : []);
  }

  /** From its start, and not paused, unless it is a real-time game, which waits for its first key. */
  playLevel(level: number): void {
    this.chooseLevel(level);
    const startsByKey = this.program.playable && this.program.fortress.realtime;
    if (this.transport.paused && !startsByKey) this.transport.toggle();
  }

  /** After the end it shows the run again, but a game that its player did not win starts anew. */
  startOrPause(): void {
    const { ended, simulation } = this.now;
    const isOwn = this.program.playable && this.timeline.borrowed.length === 0;
    if (ended && isOwn && simulation.status !== "won") this.playLevel(this.program.levelNumber);
    else if (this.isAtEndOfSharedMoves) this.replay();
    else this.transport.toggle();
  }

  /** The run on show, from its start. */
  replay(): void {
    this.transport.seek(0);
    this.transport.toggle();
  }

  /** Going on from there would only wait for a key. */
  private get isAtEndOfSharedMoves(): boolean {
    const { paused, waiting, isRealTime } = this.transport;
    const isShared = borrowedAt(this.timeline.borrowed, this.now.moves)?.source === "link";
    return paused && waiting && isShared && !isRealTime;
  }

  reset(seed = this.chosenSeed): void {
    this.#chosenSeed = seed;
    this.chooseLevel(this.program.levelNumber);
  }

  /** Reset, and forget the chosen seed, level and sliders, and the earlier runs. */
  clear(): void {
    this.#chosenSeed = null;
    this.chooseLevel(1, { keepSliders: false });
    this.earlier.replace([]);
    this.playhead.forgetRunBefore();
    this.changes.announce();
  }

  /** Leave this run for another. `seed` is for the resets that follow. */
  open(saved: SavedRun, seed = this.chosenSeed): void {
    this.#chosenSeed = seed;
    this.earlier.removeWhere((other) => other === saved);
    this.switchTo(new Timeline(this.program, saved.run, { borrowed: saved.borrowed }), saved);
  }

  /** Start an edited fortress. The seed and sliders are kept, so that only the edit shows. */
  load(program: Program): void {
    const keepsSeed = program.fortress.seed === this.program.fortress.seed;
    if (!keepsSeed) this.#chosenSeed = null;
    const { seed } = keepsSeed ? this.timeline.run : this.freshRun(program);
    const starts = this.movedSliders(program.fortress);
    this.switchTo(new Timeline(program, { ...newRun(seed, program.levelNumber), starts }));
    this.earlier.removeWhere(({ run }) => !suits(run, program.fortress));
    // A run that was only watched is now the one on show.
    this.earlier.removeWhere(
      ({ run }) =>
        run.keys.length + run.settings.length === 0 && startsAlike(run, this.timeline.run),
    );
    this.changes.announce();
  }

  /** Where the watcher has put those sliders that an edit left as they were. */
  movedSliders({ numbers = [] } = this.program.fortress): Run["starts"] {
    const { starts, settings } = this.timeline.run;
    const moved = new Map([
      ...starts,
      ...settings.map(([, name, value]) => [name, value] as const),
    ]);
    return [...moved].filter(([name, value]) => {
      const isIt = (number: Declaration) => number.name === name;
      const [old, edited] = [this.program.fortress.numbers?.find(isIt), numbers.find(isIt)];
      const isUnchanged = (["start", "least", "most"] as const).every(
        (field) => old?.[field] === edited?.[field],
      );
      return edited?.slider && isUnchanged && value !== edited.start;
    });
  }

  private startAfresh(level: number, starts: Run["starts"]): void {
    this.switchTo(new Timeline(this.program, { ...this.freshRun(this.program), level, starts }));
  }

  private freshRun({ fortress, levelNumber }: Program): Run {
    return newRun(this.chosenSeed ?? fortress.seed, levelNumber);
  }

  private switchTo(timeline: Timeline, destination: SavedRun | null = null): void {
    // So that a slip of the finger, or an edit, costs nothing that was played or watched.
    this.earlier.add(this.transport.save());
    this.playhead.load(timeline);
    this.transport.restart(destination);
    this.inspector.carryOver();
    this.changes.announce();
  }
}
