/** The drafts that were made signed out may be anyone's, so an account takes one in only when told. */

import { pageAccount } from "../../ui/browser/ownership";
import { readStored, writeStored } from "../../ui/browser/storage";
import { digestOf } from "../../ui/digest";
import { DraftStorage, type Entry } from "../draft/draftStorage";

const MOST_DECLINED = 2000;

/** Those that this page's account has not yet declined. */
export function newToAccount(): Entry[] {
  const declined = new Set(declinedMarks());
  return new DraftStorage().list().filter((entry) => !declined.has(markFor(entry)) && entry.draft);
}

export function decline(entries: readonly Entry[]): void {
  const marks = new Set([...declinedMarks(), ...entries.map(markFor)]);
  writeStored("declined", { marks: [...marks].slice(-MOST_DECLINED) });
}

/** The page that offers them, and then comes back. */
export function claimAddress(): string {
  return `/claim?${new URLSearchParams({ next: location.pathname + location.search })}`;
}

function declinedMarks(): unknown[] {
  const { marks } = readStored("declined");
  return Array.isArray(marks) ? marks : [];
}

/** It outlasts signing out, so it must not tell who declined. */
function markFor({ id }: Entry): string {
  return digestOf(`${pageAccount()} ${id}`);
}
