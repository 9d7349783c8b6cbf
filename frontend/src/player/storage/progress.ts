/** The levels of each game that have been won in this browser. Each lasts until that level changes. */
import type { Fortress } from "../../api/types";
import { levelsOf } from "../../model/map";
import { LIMITS } from "../../model/vocabulary";
import { readStored, writeStored } from "../../ui/browser/storage";
import { digestOf } from "../../ui/digest";
import type { FortressAddress } from "../sharing/address";
import { fingerprintOf } from "./fingerprint";

/** Room for the wins of another revision too, since an old link may lead back to it. */
const MOST_WINS = 2 * LIMITS.levels;

interface ProgressOptions extends Partial<Pick<FortressAddress, "id" | "levels">> {
  /** A draft's is not, since each edit makes another game of it. */
  lasting?: boolean;
}

export class Progress {
  readonly levelCount: number;
  /** What each level is known by. */
  readonly #keys: readonly string[];
  /** Also for where the browser's storage is blocked. */
  readonly #won = new Set<string>();
  readonly #name: string | null;
  /** The level that the player had come to. An update may leave levels before it unwon. */
  #reached = 1;

  constructor(fortress: Fortress, { id, levels, lasting = true }: ProgressOptions = {}) {
    this.#keys = levels ?? levelsOf(fortress).map((_, place) => `${place}`);
    this.levelCount = this.#keys.length;
    // Not the id itself, which is an unlisted game's only secret.
    this.#name = lasting
      ? `progress.${id && levels ? digestOf(id) : fingerprintOf(fortress)}`
      : null;
    this.catchUp();
  }

  get wonCount(): number {
    return this.#keys.filter((key) => this.#won.has(key)).length;
  }

  /** Null once all are won. */
  get firstUnwon(): number | null {
    return this.unwonFrom(1);
  }

  /** Where the player goes on. */
  get nextLevel(): number {
    return this.unwonFrom(this.#reached) ?? this.firstUnwon ?? 1;
  }

  hasWon(level: number): boolean {
    return this.#won.has(this.keyOf(level));
  }

  addWin(level: number): void {
    // Another tab may have won others meanwhile.
    this.catchUp();
    this.#won.add(this.keyOf(level));
    this.#reached = this.nextLevel;
    const won = [...this.#won].slice(-MOST_WINS);
    const place = { level: this.#reached, key: this.keyOf(this.#reached) };
    if (this.#name) writeStored(this.#name, { won, ...place });
  }

  private keyOf(level: number): string {
    return this.#keys[level - 1] ?? "";
  }

  private unwonFrom(level: number): number | null {
    return (
      this.#keys.findIndex((key, place) => place + 1 >= level && !this.#won.has(key)) + 1 || null
    );
  }

  private catchUp(): void {
    if (!this.#name) return;
    const { won, level, key } = readStored(this.#name);
    if (Array.isArray(won)) for (const one of won) if (typeof one === "string") this.#won.add(one);
    // Wherever that level has moved to. If it has changed, its number is all there is to go by.
    const moved = this.#keys.indexOf(`${key}`) + 1;
    this.#reached = moved || (typeof level === "number" ? level : this.#reached);
  }
}
