/**
 * The games for which this browser has had a hint. The mark is on the level and not on one run,
 * since what a hint told is still known after an undo, a reset or a reload.
 */
import type { Program } from "../../engine/program";
import { readStored, writeStored } from "../../ui/browser/storage";
import { fingerprintOf } from "../storage/fingerprint";

/** For where the browser's storage is blocked. */
const onThisPage = new Set<string>();

export function markHinted(program: Program): void {
  const game = gameOf(program);
  onThisPage.add(game);
  writeStored(`hinted.${game}`, { hinted: true });
}

export function isHinted(program: Program): boolean {
  const game = gameOf(program);
  return onThisPage.has(game) || readStored(`hinted.${game}`).hinted === true;
}

function gameOf({ fortress, levelNumber }: Program): string {
  return fingerprintOf(fortress) + (levelNumber > 1 ? `.${levelNumber}` : "");
}
