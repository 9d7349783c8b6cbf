import type { Key } from "../../engine/run";
import type { Transport } from "../playback/transport";

/** In a game that waits, a press must be plainly a hold before it takes a second turn. */
const FIRST_REPEAT_MS = 350;
const REPEAT_MS = 140;

/** Buttons that stand for a game's keys. Unlike a keyboard's, they do not repeat by themselves. */
export class Buttons {
  private readonly holders = new Set<string>();
  private repeating: { holder: string; timer: ReturnType<typeof setTimeout> } | null = null;

  constructor(private readonly transport: Transport) {}

  press(holder: string, key: Key): void {
    const { transport } = this;
    this.holders.add(holder);
    transport.held.add(holder, key);
    transport.press(key);
    this.stopRepeating();
    if (!transport.isRealTime) this.repeatAfter(FIRST_REPEAT_MS, holder, key);
  }

  release(holder: string): void {
    this.holders.delete(holder);
    this.transport.held.release(holder);
    if (this.repeating?.holder === holder) this.stopRepeating();
  }

  releaseAll(): void {
    for (const holder of this.holders) this.release(holder);
  }

  private repeatAfter(delay: number, holder: string, key: Key): void {
    const timer = setTimeout(() => {
      if (!this.transport.held.has(holder)) return;
      this.transport.press(key);
      this.repeatAfter(REPEAT_MS, holder, key);
    }, delay);
    this.repeating = { holder, timer };
  }

  private stopRepeating(): void {
    clearTimeout(this.repeating?.timer);
    this.repeating = null;
  }
}
