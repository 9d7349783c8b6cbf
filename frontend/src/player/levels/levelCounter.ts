/** Tells the site which levels this browser begins and wins, once each, for their maker to see. */
import { countAttempt } from "../../api/client";
import { AUTOPILOT } from "../../engine/run";
import { required } from "../../model/required";
import { LIMITS } from "../../model/vocabulary";
import { readStored, writeStored } from "../../ui/browser/storage";
import { digestOf } from "../../ui/digest";
import { lastMover } from "../playback/captions";
import type { Playback } from "../playback/playback";
import { borrowedWithin } from "../timeline/borrowed";

type Stage = "began" | "won";

export interface CountedGame {
  readonly id: string;
  readonly revision: number;
  /** The site's fingerprint of each level. */
  readonly levels: readonly string[];
}

/** So that the first key of a level waits for nothing, and a quick win is one request. */
const DELAY_MS = 5000;
const MOST_MARKS = 4 * LIMITS.levels;

export class LevelCounter {
  /** The furthest that each level has come on this page. */
  private readonly reached = new Map<number, Stage>();
  private readonly unsent = new Set<number>();
  /** Levels whose beginning is on its way, and might be overtaken by their win. */
  private readonly underWay = new Set<number>();
  private readonly name: string;

  constructor(private readonly game: CountedGame) {
    this.name = `counted.${digestOf(game.id)}`;
  }

  note(playback: Playback): void {
    const level = playback.program.levelNumber;
    const stage = stageOf(playback);
    const before = this.reached.get(level);
    if (!stage || stage === before || before === "won") return;
    this.reached.set(level, stage);
    this.unsent.add(level);
    setTimeout(() => this.send(), stage === "won" ? 0 : DELAY_MS);
  }

  send(): void {
    for (const level of this.unsent) void this.sendOne(level);
    this.unsent.clear();
  }

  private async sendOne(level: number): Promise<void> {
    const { id, revision, levels } = this.game;
    const markOf = (stage: Stage) => `${stage} ${required(levels[level - 1])}`;
    const stages: Stage[] = this.reached.get(level) === "won" ? ["began", "won"] : ["began"];
    const stored = this.marks();
    const marks = stages.map(markOf).filter((mark) => !stored.includes(mark));
    if (marks.length === 0) return;
    const began = marks.includes(markOf("began")) || this.underWay.has(level);
    const won = marks.includes(markOf("won"));
    // Before the answer, which a page that is closing never gets.
    this.store([...stored, ...marks]);
    this.underWay.add(level);
    const answer = await countAttempt(id, { revision, level, began, won }).catch(() => null);
    this.underWay.delete(level);
    if (!answer?.counts) this.store(this.marks().filter((mark) => !marks.includes(`${mark}`)));
    if (!answer) this.unsent.add(level);
  }

  private marks(): unknown[] {
    const { marks } = readStored(this.name);
    return Array.isArray(marks) ? marks : [];
  }

  private store(marks: unknown[]): void {
    writeStored(this.name, { marks: marks.slice(-MOST_MARKS) });
  }
}

export function countLevels(playback: Playback, game: CountedGame): void {
  const counter = new LevelCounter(game);
  playback.changes.subscribe(() => counter.note(playback));
  addEventListener("pagehide", () => counter.send());
  // A phone may drop a hidden page with no other warning.
  document.addEventListener("visibilitychange", () => counter.send());
}

/** A replay is no attempt, even if it is played on from. A win must be the player's own throughout. */
function stageOf(playback: Playback): Stage | null {
  const { timeline, now } = playback;
  if (now.moves === 0 || lastMover(playback) !== null) return null;
  const borrowed = borrowedWithin(timeline.borrowed, now.moves);
  if (borrowed.some(({ source }) => source === "link")) return null;
  if (now.simulation.status !== "won" || borrowed.length > 0) return "began";
  return playback.run.keys.includes(AUTOPILOT) ? "began" : "won";
}
