/**
 * The games for which this browser has had a hint. The mark is on the game and not on one run,
 * since what a hint told is still known after an undo, a reset or a reload.
 */
import type { Fortress } from "../api/types";
import { recall, remember } from "../ui/storage";
import { fingerprintOf } from "./fingerprint";

/** For where the browser's storage is blocked. */
const onThisPage = new Set<string>();

export function markHinted(fortress: Fortress): void {
  const game = fingerprintOf(fortress);
  onThisPage.add(game);
  remember(`hinted.${game}`, { hinted: true });
}

export function isHinted(fortress: Fortress): boolean {
  const game = fingerprintOf(fortress);
  return onThisPage.has(game) || recall(`hinted.${game}`).hinted === true;
}
