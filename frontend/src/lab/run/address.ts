import { isPacked } from "../../ui/browser/packing";
import type { SettingField } from "./fields";
import type { FrameBuffer } from "./frameBuffer";
import { bookmarkIn, fragmentOf } from "./link";
import type { AnyPicture, AnyRun } from "./types";

/**
 * Keeps the page's address and the frame buffer in step. Each run has its own entry in the history, so
 * that Back returns to it, and the entry follows it a stretch at a time, so that a reload does.
 */
export class Address<LabRun extends AnyRun> {
  /** As it was last read or written here. */
  private fragment = "";
  /** Raised whenever the visitor goes to another entry, which makes what was under way stale. */
  private visit = 0;
  private nextWrite: "pushState" | "replaceState" = "replaceState";
  private written: unknown[] = [];
  /** Packing takes a moment, and the writes must keep their order. */
  private writing = Promise.resolve();

  constructor(
    private readonly buffer: FrameBuffer<LabRun, AnyPicture>,
    private readonly usual: LabRun,
    private readonly fields: readonly SettingField[],
  ) {}

  /** Returns a function that stops it. */
  follow(): () => void {
    const { buffer } = this;
    const leaving = new AbortController();
    addEventListener("hashchange", () => this.onNavigate(), leaving);
    buffer.onLeave = () => {
      this.write();
      if (buffer.accepted || isPacked(this.fragment)) this.nextWrite = "pushState";
    };
    const unsubscribe = buffer.changes.subscribe(() => this.onChange());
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
    const { run, watch, paused, charts, progress, accepted, settling } = this.buffer;
    const state = [run, watch, paused, charts, progress === null, accepted];
    if (settling || state.every((part, place) => part === this.written[place])) return;
    this.written = state;
    this.write();
  }

  private async read(): Promise<void> {
    const { buffer, usual } = this;
    this.visit++;
    const { visit } = this;
    this.fragment = location.hash;
    this.nextWrite = "replaceState";
    buffer.close();
    if (!isPacked(this.fragment)) return buffer.start();
    const bookmark = await bookmarkIn(this.fragment, usual, this.fields).catch(
      (error: Error) => error,
    );
    if (visit !== this.visit) return;
    if (bookmark instanceof Error) buffer.refuseLink(bookmark.message);
    else buffer.open(bookmark);
  }

  private write(): void {
    if (!this.buffer.accepted) return;
    const { visit, nextWrite } = this;
    const { bookmark } = this.buffer;
    this.nextWrite = "replaceState";
    this.writing = this.writing
      .then(async () => {
        const fragment = await fragmentOf(bookmark);
        const moved = visit !== this.visit || location.hash !== this.fragment;
        if (moved || fragment === this.fragment) return;
        history[nextWrite](null, "", fragment);
        this.fragment = location.hash;
      })
      .catch(reportError); // Safari refuses many writes in a row, which must not stop later ones
  }
}
