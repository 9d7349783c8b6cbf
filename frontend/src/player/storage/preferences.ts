import { FONTS } from "../../model/vocabulary";
import { persistentStore, readStored, writeStored } from "../../ui/browser/storage";

/** In ticks a second. */
export const SPEEDS = [1, 2, 4, 6, 10, 20, 60, 240, 2000];
export const USUAL_SPEED = 6;
/** The largest cell, in CSS pixels. Null fills the room. */
export const SIZES = [null, 16, 24, 32, 48, 64];

interface Preferences {
  speed: number;
  /** Null is the fortress's own. */
  font: string | null;
  size: number | null;
}

export const usePreferences = persistentStore<Preferences>(
  "player",
  { speed: USUAL_SPEED, font: null, size: null },
  { speed: SPEEDS, font: Object.keys(FONTS), size: SIZES },
);

/** One seed would mean nothing to another fortress, so each has its own. */
export function storedSeed(id: string): string | null {
  const { seed } = readStored(`seed.${id}`);
  return typeof seed === "string" ? seed : null;
}

export function storeSeed(id: string, seed: string | null): void {
  writeStored(`seed.${id}`, { seed });
}
