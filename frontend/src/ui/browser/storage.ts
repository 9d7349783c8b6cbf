/** The browser's storage, which may be blocked, full or corrupt. */
import { create } from "zustand";
import { type Area, keysToRead, keyToWrite, type PREFERENCES } from "./ownership";

const VERSION = 1;

export function tryOrNull<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export function writeStored(name: string, fields: object, area: Area = "localStorage"): void {
  const stored = JSON.stringify({ version: VERSION, ...fields });
  const key = keyToWrite(name);
  if (key) tryOrNull(() => globalThis[area].setItem(key, stored));
}

export function readStored(name: string, area: Area = "localStorage"): Record<string, unknown> {
  const fields = tryOrNull(() => {
    const found = keysToRead(name).map((key) => globalThis[area].getItem(key));
    return JSON.parse(found.find(Boolean) ?? "");
  });
  return fields?.version === VERSION ? fields : {};
}

/** A store of choices that outlast the page. What is stored but not on offer is passed over. */
export function persistentStore<State extends object>(
  name: (typeof PREFERENCES)[number],
  usual: State,
  offers: { [Field in keyof State]: readonly State[Field][] },
) {
  const offered = new Map(Object.entries<readonly unknown[]>(offers));
  const stored = Object.entries(readStored(name));
  const kept = stored.filter(([field, value]) => offered.get(field)?.includes(value));
  const store = create<State>(() => ({ ...usual, ...Object.fromEntries(kept) }));
  store.subscribe((state) => writeStored(name, state));
  return store;
}
