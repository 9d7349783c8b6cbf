import { isPacked } from "../ui/packing";
import type { Field } from "./fields";
import { fragmentOf, momentIn } from "./link";
import type { AnyPicture, AnyRun, Reel } from "./reel";

/**
 * Keeps the page's address and the reel in step. Each run has its own entry in the history, so
 * that Back returns to it, and the entry follows it a stretch at a time, so that a reload does.
 */
export class Address<Run extends AnyRun> {
  /** As it was last read or written here. */
  private fragment = "";
  /** Raised whenever the visitor goes to another entry, which makes what was under way stale. */
  private visit = 0;
  private nextWrite: "pushState" | "replaceState" = "replaceState";
  private written: unknown[] = [];
  /** Packing takes a moment, and the writes must keep their order. */
  private writing = Promise.resolve();

  constructor(
    private readonly reel: Reel<Run, AnyPicture>,
    private readonly usual: Run,
    private readonly fields: readonly Field[],
  ) {}

  /** Returns a function that stops it. */
  follow(): () => void {
    const { reel } = this;
    const leaving = new AbortController();
    addEventListener("hashchange", () => this.onNavigate(), leaving);
    reel.onLeave = () => {
      this.write();
      if (reel.accepted || isPacked(this.fragment)) this.nextWrite = "pushState";
    };
    const unsubscribe = reel.subscribe(() => this.onChange());
    void this.read();
    return () => {
      leaving.abort();
      unsubscribe();
    };
  }

  private onNavigate(): void {
    const isAnchor = location.hash !== "" && !isPacked(location.hash);
    if (isAnchor) {
      this.fragment = location.hash;
      this.write();
    } else void this.read();
  }

  private onChange(): void {
    const { run, watch, paused, charts, progress, accepted, settling } = this.reel;
    const state = [run, watch, paused, charts, progress === null, accepted];
    if (settling || state.every((part, place) => part === this.written[place])) return;
    this.written = state;
    this.write();
  }

  private async read(): Promise<void> {
    const { reel, usual } = this;
    const visit = ++this.visit;
    this.fragment = location.hash;
    this.nextWrite = "replaceState";
    reel.close();
    if (!isPacked(this.fragment)) return reel.start();
    const moment = await momentIn(this.fragment, usual, this.fields).catch((fault: Error) => fault);
    if (visit !== this.visit) return;
    if (moment instanceof Error) reel.refuseLink(moment.message);
    else reel.open(moment);
  }

  private write(): void {
    if (!this.reel.accepted) return;
    const { visit, nextWrite } = this;
    const { moment } = this.reel;
    this.nextWrite = "replaceState";
    this.writing = this.writing
      .then(async () => {
        const fragment = await fragmentOf(moment);
        const moved = visit !== this.visit || location.hash !== this.fragment;
        if (moved || fragment === this.fragment) return;
        history[nextWrite](null, "", fragment);
        this.fragment = location.hash;
      })
      .catch(reportError); // Safari refuses many writes in a row, which must not stop later ones
  }
}
