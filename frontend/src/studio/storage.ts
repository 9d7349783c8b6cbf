/** What the studio keeps in the browser. Storage may be blocked, full or corrupt. */

const VERSION = 1;

/** A new fortress has one draft, and so has the remix of each parent. */
const draftKey = (parentId: string | null) => `fortress.draft.${parentId ?? "new"}`;

export function loadDraft(parentId: string | null): string | null {
  try {
    const saved = JSON.parse(localStorage.getItem(draftKey(parentId)) ?? "null");
    return saved?.version === VERSION && typeof saved.text === "string" ? saved.text : null;
  } catch {
    return null;
  }
}

/** Null drops the draft. Returns whether it worked. */
export function saveDraft(parentId: string | null, text: string | null): boolean {
  return store(draftKey(parentId), text === null ? null : { text });
}

/** The token is the only proof of having published a fortress while signed out. */
export function saveToken(fortressId: string, token: string): void {
  store(`fortress.token.${fortressId}`, { token });
}

function store(key: string, value: object | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
    return true;
  } catch {
    return false;
  }
}
