import { ApiError } from "../api/client";
import type { Film } from "../api/lab";
import type { Chart } from "../api/types";

/** In steps a second. */
export const SPEEDS = [8, 30, 150, 750];
const FRAMES_A_SECOND = 15;
/** Five seconds at a time, with the next asked for in the last three. */
const [FRAMES_ASKED, FRAMES_IN_HAND] = [75, 45];
const FRAMES_BEHIND = 12;
const RETRY_MS = 5000;

export interface AnyRun {
  readonly seed: string;
  readonly settings: { readonly selection?: boolean };
}

export interface AnyPicture {
  readonly step: number;
}

export type AnyReel = Reel<AnyRun, AnyPicture>;

type Cut<Run> = Partial<{ run: Run; watch: number | null; speed: number; paused: boolean }>;

/** A run that the server films a stretch at a time, as a person watches it. It knows no screen. */
export class Reel<Run extends AnyRun, Picture extends AnyPicture> {
  /** It stays on show while others are fetched. */
  picture: Picture | null = null;
  charts: Chart[] = [];
  /** Those of the same run with selection the other way. */
  compared: Chart[] = [];
  watch: number | null = null;
  speed = 30;
  /** In steps, and between two frames as it plays. */
  position = 0;
  /** While there is nothing to show for the position, the share of the way there. */
  progress: number | null = 0;
  failure = "";
  private frames: Picture[] = [];
  private fetching: AbortController | null = null;
  private revision = 0;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly server: {
      film(...shot: Parameters<Film<Run, Picture>>): ReturnType<Film<Run, Picture>>;
    },
    public run: Run,
    readonly mostSteps: number,
    public paused: boolean,
  ) {}

  /** For useSyncExternalStore, with `getRevision`. */
  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  getRevision = (): number => this.revision;

  /** Of the frame on show, or of the one that is awaited. */
  get step(): number {
    return this.frames[this.place]?.step ?? this.position;
  }

  /** The frames that led up to the one on show, with that one last. */
  get past(): Picture[] {
    return this.frames.slice(0, this.place + 1);
  }

  /** The next frame, and the share of the way to it; but none where frames are too far apart. */
  get ahead(): [next: Picture | undefined, share: number] {
    const next = this.isSmooth ? this.frames[this.place + 1] : undefined;
    return [next, next ? (this.position - this.step) / (next.step - this.step) : 0];
  }

  get ended(): boolean {
    return this.step + this.every > this.mostSteps;
  }

  get isSmooth(): boolean {
    return this.every <= 10;
  }

  advance(ms: number): void {
    const last = this.frames.at(-1);
    if (this.paused || !last) return;
    this.position = Math.min(this.position + (this.speed * ms) / 1000, last.step);
    this.frames.splice(0, this.place - FRAMES_BEHIND);
    const next = last.step + this.every;
    if (next > this.mostSteps) this.paused = this.position === last.step;
    else if (!this.fetching && this.frames.length - this.place < FRAMES_IN_HAND) this.fetch(next);
    if (this.paused || this.frames[this.place] !== this.picture) this.changed();
  }

  toggle(): void {
    this.paused = !this.paused;
    this.position = this.step;
    this.changed();
  }

  /** Go to a step, or stay at this one, with anything else that changes what is filmed. */
  cut(change: Cut<Run>, step = this.step): void {
    Object.assign(this, change);
    this.position = Math.max(0, Math.min(step, this.mostSteps));
    [this.frames, this.progress] = [[], 0];
    this.fetch(this.position);
    this.changed();
  }

  start(run: Run): void {
    [this.picture, this.charts, this.compared] = [null, [], []];
    this.cut({ run, watch: null }, 0);
  }

  /** At the same step, and with the charts so far kept to compare with. */
  switchSelection(selection: boolean): void {
    this.compared = this.progress === null ? this.charts : [];
    this.charts = [];
    const run = { ...this.run, settings: { ...this.run.settings, selection } };
    this.cut({ run });
  }

  fail(message: string): void {
    this.failure = message;
    this.changed();
  }

  private get every(): number {
    return Math.max(1, Math.round(this.speed / FRAMES_A_SECOND));
  }

  private get place(): number {
    return this.frames.findLastIndex(({ step }) => step <= this.position);
  }

  private async fetch(step: number): Promise<void> {
    this.fetching?.abort();
    this.fetching = new AbortController();
    const { run, watch, every, fetching } = this;
    const onProgress = (share: number) => {
      if (this.progress === null) return;
      this.progress = share;
      this.changed();
    };
    const shot = this.server.film({ run, step, frames: FRAMES_ASKED, every, watch });
    const footage = await shot.run(fetching.signal, onProgress).catch((error: Error) => error);
    if (fetching.signal.aborted) return;
    if (footage instanceof Error) {
      const again = footage instanceof ApiError && footage.away;
      if (again) setTimeout(() => fetching.signal.aborted || this.fetch(step), RETRY_MS);
      return this.fail(footage.message + (again ? " Trying again…" : ""));
    }
    this.frames.push(...footage.frames);
    [this.charts, this.fetching, this.progress, this.failure] = [footage.charts, null, null, ""];
    this.changed();
  }

  private changed(): void {
    this.picture = this.frames[this.place] ?? this.picture;
    this.revision++;
    for (const listener of this.listeners) listener();
  }
}
