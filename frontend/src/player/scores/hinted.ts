/**
 * The games for which this browser has had a hint. The mark is on the game and not on one run,
 * since what a hint told is still known after an undo, a reset or a reload.
 */
import type { Fortress } from "../../api/types";
import { readStored, writeStored } from "../../ui/browser/storage";
import { fingerprintOf } from "../storage/fingerprint";

/** For where the browser's storage is blocked. */
const onThisPage = new Set<string>();

export function markHinted(fortress: Fortress): void {
  const game = fingerprintOf(fortress);
  onThisPage.add(game);
  writeStored(`hinted.${game}`, { hinted: true });
}

export function isHinted(fortress: Fortress): boolean {
  const game = fingerprintOf(fortress);
  return onThisPage.has(game) || readStored(`hinted.${game}`).hinted === true;
}
