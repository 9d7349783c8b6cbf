/**
 * The games for which this browser has had a hint. The mark is on the level and not on one run,
 * since what a hint told is still known after an undo, a reset or a reload.
 */
import type { Program } from "../../engine/program";
import { readStored, writeStored } from "../../ui/browser/storage";
import type { FortressAddress } from "../sharing/address";
import { fingerprintOf } from "../storage/fingerprint";

/** For where the browser's storage is blocked. */
const onThisPage = new Set<string>();

export function markHinted(program: Program, address: FortressAddress): void {
  for (const level of namesOf(program, address)) {
    onThisPage.add(level);
    writeStored(`hinted.${level}`, { hinted: true });
  }
}

export function isHinted(program: Program, address: FortressAddress): boolean {
  return namesOf(program, address).some(
    (level) => onThisPage.has(level) || readStored(`hinted.${level}`).hinted === true,
  );
}

/** The first is also that of a copy in the studio. The second lasts as long as the level's scores. */
function namesOf({ fortress, levelNumber }: Program, { levels }: FortressAddress): string[] {
  const inThisGame = fingerprintOf(fortress) + (levelNumber > 1 ? `.${levelNumber}` : "");
  return [inThisGame, ...(levels?.slice(levelNumber - 1, levelNumber) ?? [])];
}
