import { ApiError } from "../../api/http";
import type { FetchFrames } from "../../api/lab";
import type { Chart } from "../../api/types";
import { Changes } from "../../ui/changes";
import type { AnyPicture, AnyRun, Bookmark } from "./types";

/** In steps a second. */
export const SPEEDS = [8, 30, 150, 750];
const FRAMES_A_SECOND = 15;
/** Five seconds at a time, with the next asked for in the last three. */
const FRAMES_ASKED = 75;
const FRAMES_IN_HAND = 45;
const FRAMES_BEHIND = 12;
const INVALID = 422;
const RETRY_MS = 5000;
/** So that a slider on its way makes one request. */
const SETTLING_MS = 300;
/** A request that is silent for longer is said to be slow. It may be compiling, so it stays. */
const PATIENCE_MS = 8000;

export const NOT_A_RUN =
  "This link does not hold a run of this world. Ask the sender for a new one.";

export interface Failure {
  readonly message: string;
  /** If so there is no run to try again. */
  readonly badLink?: boolean;
}

export type AnyFrameBuffer = FrameBuffer<AnyRun, AnyPicture>;

/** The frames of a run, fetched a stretch at a time as a person watches. It knows no screen. */
export class FrameBuffer<LabRun extends AnyRun, Picture extends AnyPicture> {
  readonly changes = new Changes();
  run: LabRun;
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
  failure: Failure | null = null;
  /** It is playing, but has come to the last frame that it has. */
  starved = false;
  /** The request under way has been silent for long. */
  slow = false;
  /** An edit has been made, and is not yet asked for. */
  settling = false;
  /** False from the opening of a link until the server has accepted its run. */
  accepted = false;
  /** Called just before the run gives way to another. */
  onLeave = (): void => {};
  private frames: Picture[] = [];
  private fetching: AbortController | null = null;
  /** For the next request, or for the sign that the present one is slow. */
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly server: {
      fetchFrames(
        ...request: Parameters<FetchFrames<LabRun, Picture>>
      ): ReturnType<FetchFrames<LabRun, Picture>>;
    },
    private readonly usual: LabRun,
    readonly mostSteps: number,
    public paused: boolean,
  ) {
    this.run = usual;
  }

  /** Of the frame on show, or of the one that is awaited. */
  get step(): number {
    return this.frames[this.place]?.step ?? this.position;
  }

  get bookmark(): Bookmark<LabRun> {
    return { run: this.run, step: this.step, watch: this.watch };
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
    return this.step >= this.mostSteps;
  }

  get isSmooth(): boolean {
    return this.every <= 10;
  }

  advance(ms: number): void {
    const last = this.frames.at(-1);
    if (this.paused || !last) return;
    this.position = Math.min(this.position + (this.speed * ms) / 1000, last.step);
    this.frames.splice(0, this.place - FRAMES_BEHIND);
    const atLast = this.position === last.step;
    if (last.step >= this.mostSteps) this.paused = atLast;
    else if (!this.fetching && this.frames.length - this.place < FRAMES_IN_HAND) this.fetch();
    const starved = atLast && !this.paused;
    const news =
      this.paused || starved !== this.starved || this.frames[this.place] !== this.picture;
    this.starved = starved;
    if (news) this.changed();
  }

  toggle(): void {
    this.paused = !this.paused;
    this.starved = false;
    this.position = this.step;
    this.changed();
  }

  goTo(step: number): void {
    this.holdAt(step);
    this.retry();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.goTo(this.step);
  }

  pick(watch: number | null): void {
    this.watch = watch;
    if (watch === null) {
      this.picture &&= unwatched(this.picture);
      this.frames = this.frames.map(unwatched);
      this.changed();
    } else this.goTo(this.step);
  }

  start(run: LabRun = this.usual): void {
    this.onLeave();
    this.close();
    this.run = run;
    this.accepted = true;
    this.goTo(0);
  }

  /** Go to where a link leads. */
  open({ run, step, watch }: Bookmark<LabRun>): void {
    this.close();
    this.run = run;
    this.watch = watch;
    this.paused ||= step > 0;
    this.goTo(step);
  }

  /** Show nothing, until a run is started or opened. */
  close(): void {
    this.holdAt(0);
    this.run = this.usual;
    this.accepted = false;
    this.picture = null;
    this.watch = null;
    this.charts = [];
    this.compared = [];
  }

  refuseLink(message: string): void {
    this.close();
    this.failure = { message, badLink: true };
    this.changed();
  }

  /** Go on with a run that is the same up to this step. It holds still until the edits end. */
  amend(run: LabRun): void {
    this.holdAt(this.step);
    this.run = run;
    this.compared = [];
    this.settling = true;
    this.timer = setTimeout(() => this.retry(), SETTLING_MS);
    this.changed();
  }

  /** At the same step, and with the charts so far kept to compare with. */
  switchSelection(selection: boolean): void {
    this.onLeave();
    this.compared = this.progress === null ? this.charts : [];
    this.charts = [];
    this.run = { ...this.run, settings: { ...this.run.settings, selection } };
    this.goTo(this.step);
  }

  /** Ask at once for what is awaited. */
  retry(): void {
    this.failure = null;
    this.settling = false;
    this.fetch();
    this.changed();
  }

  private get every(): number {
    return Math.max(1, Math.round(this.speed / FRAMES_A_SECOND));
  }

  private get place(): number {
    return this.frames.findLastIndex(({ step }) => step <= this.position);
  }

  private holdAt(step: number): void {
    this.dropRequest();
    this.position = Math.max(0, Math.min(step, this.mostSteps));
    this.frames = [];
    this.progress = 0;
    this.failure = null;
    this.starved = false;
    this.settling = false;
  }

  private dropRequest(): void {
    this.fetching?.abort();
    this.fetching = null;
    this.slow = false;
    clearTimeout(this.timer);
  }

  /** The stretch after the frames in hand. */
  private async fetch(): Promise<void> {
    this.dropRequest();
    this.fetching = new AbortController();
    const { signal } = this.fetching;
    const { run, watch, every } = this;
    const last = this.frames.at(-1);
    const step = last ? Math.min(last.step + every, this.mostSteps) : this.position;
    const onProgress = (share: number) => {
      if (signal.aborted) return;
      this.awaitNews();
      if (this.progress !== null) this.progress = share;
      this.changed();
    };
    this.awaitNews();
    const request = this.server.fetchFrames({ run, step, frames: FRAMES_ASKED, every, watch });
    const fetched = await request.run(signal, onProgress).catch((error: Error) => error);
    if (signal.aborted) return;
    if (fetched instanceof Error) return this.fail(fetched);
    this.dropRequest();
    this.frames.push(...(this.watch === null ? fetched.frames.map(unwatched) : fetched.frames));
    this.charts = fetched.charts;
    this.progress = null;
    this.failure = null;
    this.accepted = true;
    this.changed();
  }

  private awaitNews(): void {
    this.slow = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.slow = true;
      this.changed();
    }, PATIENCE_MS);
  }

  /** `fetching` stays, so that playing on does not ask again at every frame. */
  private fail(error: Error): void {
    if (error instanceof ApiError && error.status === INVALID && !this.accepted) {
      this.refuseLink(NOT_A_RUN);
      return;
    }
    clearTimeout(this.timer);
    const refused = error instanceof ApiError && !error.away;
    if (!refused) this.timer = setTimeout(() => this.fetch(), RETRY_MS);
    const message = error instanceof ApiError ? error.message : "The server's answer was damaged.";
    this.failure = { message };
    this.changed();
  }

  private changed(): void {
    this.picture = this.frames[this.place] ?? this.picture;
    this.changes.announce();
  }
}

function unwatched<Picture extends AnyPicture>(picture: Picture): Picture {
  return { ...picture, watched: null };
}
