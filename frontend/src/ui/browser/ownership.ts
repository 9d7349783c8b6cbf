/**
 * Whose each stored key is. What is done signed in is stored under the account's prefix, where no
 * other account's page looks. Preferences, and what is done signed out, are the browser's.
 */

/** The first is the browser's, and the second is one tab's. */
export type Area = "localStorage" | "sessionStorage";

export const PREFERENCES = ["player", "inside", "sound", "look", "notes"] as const;

const SITE = "fortress.";
const OF_AN_ACCOUNT = /^fortress\.account\.(\w+)\./;
/** Signed-out drafts may be anyone's, so they stay, with the note of which were declined. */
const OUTLAST_SIGNING_OUT: readonly string[] = [...PREFERENCES, "draft", "declined"];

let hasSignedOut = false;

/** The key of the account that the server made this page for. It never changes while the page lasts. */
export function pageAccount(): string | null {
  const meta = globalThis.document?.querySelector<HTMLMetaElement>("meta[name=fortress-account]");
  return meta?.content ?? null;
}

export function prefixOf(account: string | null): string {
  return account ? `${SITE}account.${account}.` : SITE;
}

/** Null once its owner has signed out, since a page stores its run as it closes. */
export function keyToWrite(name: string): string | null {
  if (outlastsSigningOut(name)) return SITE + name;
  return hasSignedOut ? null : prefixOf(pageAccount()) + name;
}

/** The account's own first. The other lets a run or the tutorial go on after signing in. */
export function keysToRead(name: string): string[] {
  return [prefixOf(pageAccount()) + name, SITE + name];
}

/** Null asks after the signed-out ones. */
export function hasDrafts(account: string | null): boolean {
  return keysIn("localStorage").some((key) => key.startsWith(`${prefixOf(account)}draft.`));
}

/** Whether signing out would forget levels that have been won. */
export function hasProgress(): boolean {
  const prefixes = keysToRead("progress.");
  return keysIn("localStorage").some((key) => prefixes.some((one) => key.startsWith(one)));
}

/** Those with anything in an area, other than this page's. */
export function otherAccounts(area: Area): string[] {
  const accounts = keysIn(area).flatMap((key) => OF_AN_ACCOUNT.exec(key)?.[1] ?? []);
  return [...new Set(accounts)].filter((account) => account !== pageAccount());
}

/** Leaves `fortress.account.KEY.seen`, which tells a sign-in that has ended from a signing out. */
export function noteSeen(account: string): void {
  try {
    localStorage.setItem(`${prefixOf(account)}seen`, "1");
  } catch {}
}

/** Unsent words wait for one who did not sign out. */
export function forgetInTab(account: string): void {
  const prefix = prefixOf(account);
  const mayReturn = otherAccounts("localStorage").includes(account);
  for (const key of keysIn("sessionStorage")) {
    const waits = mayReturn && key.startsWith(`${prefix}unsent.`);
    if (key.startsWith(prefix) && !waits) sessionStorage.removeItem(key);
  }
}

/** For signing out. What its owner did just before signing in goes too. */
export function forgetAccount(account: string): void {
  hasSignedOut = true;
  for (const area of ["localStorage", "sessionStorage"] as const)
    for (const key of keysIn(area)) if (goesWith(account, key)) globalThis[area].removeItem(key);
}

function goesWith(account: string, key: string): boolean {
  const owner = OF_AN_ACCOUNT.exec(key)?.[1];
  return owner ? owner === account : !outlastsSigningOut(key.slice(SITE.length));
}

function outlastsSigningOut(name: string): boolean {
  return OUTLAST_SIGNING_OUT.includes(name.split(".")[0] ?? "");
}

function keysIn(area: Area): string[] {
  try {
    return Object.keys(globalThis[area]).filter((key) => key.startsWith(SITE));
  } catch {
    return [];
  }
}
