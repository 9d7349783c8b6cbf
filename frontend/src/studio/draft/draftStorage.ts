/** What the studio keeps in the browser. */
import { type Refusal, restoreFortress } from "../../model/restore";
import { tryOrNull } from "../../ui/browser/storage";
import { type Draft, newId, type Published, type Typed } from "./draft";

const VERSION = 2;
const DRAFTS = "fortress.draft.";
const STANDINGS = ["applied", "ahead", "diverged"];

export interface Entry {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  /** Null if it is damaged, or if a newer release made it. */
  readonly draft: Draft | null;
  readonly isNewer: boolean;
  readonly stored: string;
}

export class DraftStorage {
  /** Drafts that storage would not take, which last as long as the page. */
  private readonly unsaved = new Map<string, string>();
  /** The open draft as this page last saw it, to tell when another page has changed it. */
  private held: string | null = null;

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  isSaved(id: string): boolean {
    return !this.unsaved.has(id);
  }

  /** The latest first. Each is checked only when its draft is asked for. */
  list(): Entry[] {
    const keys = tryOrNull(() => Object.keys(localStorage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(DRAFTS)).map((key) => key.slice(DRAFTS.length));
    return [...new Set([...ids, ...this.unsaved.keys()])]
      .flatMap((id) => this.find(id) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  find(id: string): Entry | null {
    const stored = this.unsaved.get(id) ?? read(id);
    return stored === null ? null : entryOf(id, stored);
  }

  /** Say which draft is open. Returns whether it is stored. */
  hold(id: string): boolean {
    this.held = read(id);
    return this.held !== null || this.unsaved.has(id);
  }

  /** Save the open draft. Returns its id, which is new if another page has changed the old one. */
  save(draft: Draft): string {
    const stored = read(draft.id);
    const id = stored === null || stored === this.held ? draft.id : newId();
    this.unsaved.delete(draft.id);
    this.put({ ...draft, id });
    this.hold(id);
    return id;
  }

  put({ id, ...draft }: Draft): void {
    const stored = JSON.stringify({ version: VERSION, saved_at: Date.now(), ...draft });
    const written = write(DRAFTS + id, stored);
    if (written) this.unsaved.delete(id);
    else this.unsaved.set(id, stored);
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    tryOrNull(() => localStorage.removeItem(DRAFTS + id));
  }
}

function entryOf(id: string, stored: string): Entry {
  const fields = tryOrNull(() => JSON.parse(stored)) ?? {};
  let restored: Draft | Refusal | undefined;
  const restore = () => {
    restored ??= restoreDraft(id, fields);
    return restored;
  };
  return {
    id,
    stored,
    savedAt: Number.isFinite(fields.saved_at) ? fields.saved_at : 0,
    get draft() {
      const draft = restore();
      return typeof draft === "string" ? null : draft;
    },
    get isNewer() {
      return restore() === "newer";
    },
  };
}

function restoreDraft(id: string, fields: Partial<Draft> & { version?: number }): Draft | Refusal {
  const { version = 0, typed = null, published = null } = fields;
  // Before there were updates, every fortress was in its first revision.
  const parent = fields.parent ? { ...fields.parent, revision: fields.parent.revision ?? 1 } : null;
  if (version > VERSION) return "newer";
  const fortress = restoreFortress(fields.fortress);
  if (typeof fortress === "string") return fortress;
  const isValid =
    [1, VERSION].includes(version) &&
    (typed === null || (typeof typed.text === "string" && STANDINGS.includes(typed.standing))) &&
    (parent === null || typeof parent.name === "string") &&
    [parent, published].every((tie) => tie === null || namesRevision(tie));
  return isValid ? { id, fortress, typed: upgraded(typed, version), parent, published } : "damaged";
}

function namesRevision({ id, revision }: Published): boolean {
  return typeof id === "string" && Number.isInteger(revision) && revision >= 1;
}

/** Version 1 kept comments in the text alone, so the fortress has yet to take them in. */
function upgraded(typed: Typed | null, version: number): Typed | null {
  const behind = version === 1 && typed?.standing === "applied" && /^\s*\/\//m.test(typed.text);
  return behind ? { ...typed, standing: "ahead" } : typed;
}

function read(id: string): string | null {
  return tryOrNull(() => localStorage.getItem(DRAFTS + id));
}

function write(key: string, value: string): boolean {
  return tryOrNull(() => localStorage.setItem(key, value)) !== null;
}
