/**
 * Words that are typed but not yet sent. The tab keeps them through a reload and a sign-in, and
 * gives those that an account typed to no one else.
 */
import { keysToRead, keyToWrite } from "./ownership";

const VERSION = 1;

/** For when storage is blocked or full. */
const inMemory = new Map<string, string>();

/** Returns whether they will outlast this page. */
export function keepUnsent(name: string, fields: object): boolean {
  const stored = JSON.stringify({ version: VERSION, fields });
  dropUnsent(name);
  inMemory.set(name, stored);
  try {
    const key = keyToWrite(`unsent.${name}`);
    if (key) sessionStorage.setItem(key, stored);
    return key !== null;
  } catch {
    return false;
  }
}

export function readUnsent(name: string): Record<string, unknown> {
  try {
    const stored =
      inMemory.get(name) ??
      keysOf(name)
        .map((key) => sessionStorage.getItem(key))
        .find(Boolean);
    const { version, fields } = JSON.parse(stored ?? "");
    return version === VERSION ? { ...fields } : {};
  } catch {
    return {};
  }
}

export function dropUnsent(name: string): void {
  inMemory.delete(name);
  try {
    for (const key of keysOf(name)) sessionStorage.removeItem(key);
  } catch {}
}

/** First `fortress.unsent.NAME`, typed signed out: if the account has one too, that is older. */
function keysOf(name: string): string[] {
  return keysToRead(`unsent.${name}`).reverse();
}
