/** The levels of each game that have been won in this browser. */
import type { Fortress } from "../../api/types";
import { levelsOf } from "../../model/map";
import { readStored, writeStored } from "../../ui/browser/storage";
import { fingerprintOf } from "./fingerprint";

export class Progress {
  readonly levelCount: number;
  /** For where the browser's storage is blocked. */
  readonly #onThisPage = new Set<number>();
  readonly #name: string | null;

  /** A draft's is not `lasting`, since each edit makes another game of it. */
  constructor(fortress: Fortress, { lasting = true } = {}) {
    this.levelCount = levelsOf(fortress).length;
    this.#name = lasting ? `progress.${fingerprintOf(fortress)}` : null;
    this.catchUp();
  }

  get wonCount(): number {
    return this.#onThisPage.size;
  }

  /** Null once all are won. */
  get firstUnwon(): number | null {
    const levels = Array.from({ length: this.levelCount }, (_, place) => place + 1);
    return levels.find((level) => !this.hasWon(level)) ?? null;
  }

  hasWon(level: number): boolean {
    return this.#onThisPage.has(level);
  }

  addWin(level: number): void {
    // Another tab may have won others meanwhile.
    this.catchUp();
    this.#onThisPage.add(level);
    if (this.#name) writeStored(this.#name, { won: [...this.#onThisPage] });
  }

  private catchUp(): void {
    const won = this.#name && readStored(this.#name).won;
    if (!Array.isArray(won)) return;
    for (const level of won) {
      const exists = Number.isInteger(level) && level >= 1 && level <= this.levelCount;
      if (exists) this.#onThisPage.add(level);
    }
  }
}
