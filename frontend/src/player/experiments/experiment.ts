import { Changes } from "../../ui/changes";
import { combinationCount, type Design, runCount } from "./design";
import type { RunRecord } from "./recording";
// Inline, so that a single file can run it too.
import RecordingWorker from "./worker?worker&inline";

const MOST_WORKERS = 8;
/** So that a worker has its next run while the page is busy. */
const RUNS_AHEAD = 2;
const ANNOUNCE_MS = 250;

/** A design's runs, which workers make as soon as it exists. */
export class Experiment {
  readonly changes = new Changes();
  readonly total: number;
  done = 0;
  progress: "running" | "finished" | "stopped" | "failed" = "running";
  private readonly byCombination: RunRecord[][];
  private readonly workers: Worker[];
  private asked = 0;
  private timer: ReturnType<typeof setTimeout> | null = null;

  constructor(readonly design: Design) {
    this.total = runCount(design);
    this.byCombination = Array.from({ length: combinationCount(design) }, () => []);
    const length = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS, this.total);
    this.workers = Array.from({ length }, () => this.hire());
    for (let round = 0; round < RUNS_AHEAD; round++) {
      for (const worker of this.workers) this.ask(worker);
    }
  }

  /** Those that are done, in order. */
  get records(): RunRecord[] {
    return this.byCombination.flat();
  }

  recordsAt(combination: number): readonly RunRecord[] {
    return this.byCombination[combination] ?? [];
  }

  stop(): void {
    this.end("stopped");
  }

  private hire(): Worker {
    const worker = new RecordingWorker();
    worker.postMessage(this.design);
    worker.onerror = () => this.end("failed");
    worker.onmessage = ({ data }: MessageEvent<RunRecord>) => {
      this.ask(worker);
      this.take(data);
    };
    return worker;
  }

  /** A seed at a time, so that every curve appears at once and then settles. */
  private ask(worker: Worker): void {
    if (this.asked === this.total) return;
    const { length } = this.byCombination;
    const seed = Math.floor(this.asked / length);
    worker.postMessage((this.asked % length) * this.design.seeds + seed);
    this.asked++;
  }

  private take(record: RunRecord): void {
    const peers = this.byCombination[Math.floor(record.number / this.design.seeds)];
    if (!peers || this.progress !== "running") return;
    peers.splice(peers.findLastIndex(({ number }) => number < record.number) + 1, 0, record);
    this.done++;
    if (this.done === this.total) this.end("finished");
    else if (this.done === 1) this.announce();
    else this.timer ??= setTimeout(() => this.announce(), ANNOUNCE_MS);
  }

  private end(progress: Experiment["progress"]): void {
    if (this.progress !== "running") return;
    this.progress = progress;
    for (const worker of this.workers) worker.terminate();
    this.announce();
  }

  private announce(): void {
    clearTimeout(this.timer ?? undefined);
    this.timer = null;
    this.changes.announce();
  }
}
