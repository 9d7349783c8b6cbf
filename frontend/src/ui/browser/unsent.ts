/**
 * Words that are typed but not yet sent. The tab keeps them through a reload and a sign-in, and
 * gives those that an account typed to no one else.
 */
import { accountKey } from "./accountKey";

const VERSION = 1;

/** For when storage is blocked or full. */
const inMemory = new Map<string, string>();

/** Returns whether they will outlast this page. */
export function keepUnsent(name: string, fields: object): boolean {
  const stored = JSON.stringify({ version: VERSION, owner: accountKey(), fields });
  inMemory.set(name, stored);
  try {
    sessionStorage.setItem(keyOf(name), stored);
    return true;
  } catch {
    return false;
  }
}

export function readUnsent(name: string): Record<string, unknown> {
  try {
    const stored = inMemory.get(name) ?? sessionStorage.getItem(keyOf(name));
    const { version, owner, fields } = JSON.parse(stored ?? "");
    return version === VERSION && (owner === null || owner === accountKey()) ? { ...fields } : {};
  } catch {
    return {};
  }
}

export function dropUnsent(name: string): void {
  inMemory.delete(name);
  try {
    sessionStorage.removeItem(keyOf(name));
  } catch {}
}

function keyOf(name: string): string {
  return `fortress.unsent.${name}`;
}
