import { ACTION_KEY, type Key, SKIP } from "../../engine/run";

/** The game's keys that are down, each under the name of the key, finger or button that holds it. */
export class HeldKeys {
  /** Oldest first. */
  private readonly keys = new Map<string, Key>();
  private actsNext = false;

  add(holder: string, key: Key): void {
    this.keys.set(holder, key);
  }

  has(holder: string): boolean {
    return this.keys.has(holder);
  }

  release(holder: string): void {
    this.keys.delete(holder);
  }

  clear(): void {
    this.keys.clear();
  }

  /** The newest. A tick takes one key, so the action key and a direction take turns. */
  next(): Key {
    const keys = [...this.keys.values()];
    const move = keys.findLast((key) => key !== ACTION_KEY);
    if (!keys.includes(ACTION_KEY)) return move ?? SKIP;
    const key = this.actsNext ? ACTION_KEY : (move ?? ACTION_KEY);
    this.actsNext = key !== ACTION_KEY;
    return key;
  }
}
