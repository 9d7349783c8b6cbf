/** The drafts of one person, as the studio opens and saves them. */
import type { Fortress } from "../../api/types";
import { AccountDrafts } from "../../drafts/accountDrafts";
import { DeviceDrafts } from "../../drafts/device";
import { newId } from "../../drafts/marks";
import { nextRecord, OpenDraft } from "../../drafts/openDraft";
import { type DraftRecord, nameOf, RECORD_VERSION, recordIn } from "../../drafts/records";
import { required } from "../../model/required";
import { type Refusal, restoreFortress } from "../../model/restore";
import type { Draft, Published, Typed } from "./draft";

export const USABLE_ID = /^[a-z0-9-]{1,40}$/i;

const STANDINGS = ["applied", "ahead", "diverged"];

type StoredFields = Partial<Draft> & { version?: number };

export interface Entry {
  readonly id: string;
  /** For lists. It tells a conflict's copy from its original. */
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  /** Null if it is damaged, or if a newer release made it. */
  readonly draft: Draft | null;
  readonly isNewer: boolean;
  readonly stored: string;
}

export class DraftStorage {
  private readonly device: DeviceDrafts;
  private open: OpenDraft | null = null;

  constructor(
    /** Null for the signed-out drafts. */
    readonly account: AccountDrafts | null = null,
    /** What stands on the board of a draft that a script saved as text alone. */
    private readonly blank: Fortress | null = null,
  ) {
    this.device = account?.device ?? new DeviceDrafts();
  }

  /** Of whoever is signed in. Call it as the page opens, while that is still known. */
  static ofThisPage(blank: Fortress | null = null): DraftStorage {
    const account = AccountDrafts.ofThisPage();
    account?.device.welcome();
    return new DraftStorage(account, blank);
  }

  get hasUnsaved(): boolean {
    return this.device.ids().some((id) => !this.isSaved(id));
  }

  /** Whether it would outlast the page, on this device or in the account. */
  isSaved(id: string): boolean {
    return !this.device.isOnlyInMemory(id) || this.device.isSent(id);
  }

  /** Those on this device, the latest first. Each is checked only when its draft is asked for. */
  list(): Entry[] {
    const entries = this.device.ids().flatMap((id) => this.find(id) ?? []);
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Given the account's latest: any other that was sent is older, or has since been deleted. */
  latest(accountsLatest?: string): Entry | null {
    return this.list().find(({ id }) => id === accountsLatest || !this.device.isSent(id)) ?? null;
  }

  /** On this device. */
  find(id: string): Entry | null {
    const record = this.device.record(id);
    if (!record || this.device.isDeleted(id)) return null;
    return this.entryOf(id, record, this.device.stored(id) ?? "");
  }

  /** On this device, or else in the account, which throws an ApiError if that cannot be asked. */
  async fetch(id: string): Promise<Entry | null> {
    if (!this.find(id)) await this.account?.fetch(id);
    return this.find(id);
  }

  /** As `fetch`, but it takes no room on this device. */
  async peek(id: string): Promise<Entry | null> {
    const here = this.find(id);
    if (here) return here;
    const record = await this.account?.peek(id);
    return record ? this.entryOf(id, record, JSON.stringify(record)) : null;
  }

  /** A draft from a file, which is not stored. */
  read(id: string, stored: string): Entry {
    return this.entryOf(id, recordIn(stored), stored);
  }

  /** One of the account's earlier states of a draft. */
  async fetchState(id: string, revision: number): Promise<Entry | null> {
    const record = await this.account?.readState(id, revision);
    return record ? this.entryOf(id, record, JSON.stringify(record)) : null;
  }

  /** Say which draft is open. Returns whether it is stored. */
  hold(id: string): boolean {
    this.open = new OpenDraft(this.device, id);
    return this.device.record(id) !== null;
  }

  /** The open draft's id, which a conflict changes. */
  followCopy(): string {
    const open = required(this.open);
    open.followCopy();
    return open.id;
  }

  /** Of the open draft, from another tab or device. */
  newerVersion(): Draft | null {
    return (this.open?.isBehind && this.find(this.open.id)?.draft) || null;
  }

  /** Save the open draft. Returns its id, which is new if someone else has changed the old one. */
  save({ id, ...content }: Draft): string {
    if (this.open?.id !== id) this.open = new OpenDraft(this.device, id);
    this.open.save(content);
    this.account?.changes.announce();
    return this.open.id;
  }

  /** Save a draft that is not open. */
  put({ id, ...content }: Draft): void {
    this.device.write(id, nextRecord(content, this.device.record(id)));
    this.account?.changes.announce();
  }

  /** Save a draft from a file under an unused id, with its time and any mark of a conflict. */
  putEntry(id: string, { draft, savedAt, stored }: Entry): void {
    const { id: _, ...content } = required(draft);
    const isConflict = recordIn(stored).conflict === true;
    const record = nextRecord(content, null, newId(), isConflict);
    this.device.write(id, { ...record, saved_at: Math.min(savedAt, record.saved_at) });
    this.account?.changes.announce();
  }

  /** It throws an ApiError only for a draft that is not on this device. */
  async remove(id: string): Promise<void> {
    if (this.account) await this.account.delete(id);
    else this.device.remove(id);
  }

  /** Move a draft here from other storage. Returns its id here, or null if it cannot be opened. */
  takeIn(from: DraftStorage, id: string): string | null {
    const draft = from.find(id)?.draft;
    if (!draft) return null;
    const isFree = USABLE_ID.test(id) && !this.device.record(id);
    const taken = { ...draft, id: isFree ? id : newId() };
    this.put(taken);
    // Where storage has no room for both, the original waits until the account holds the copy.
    const dropOriginal = () => (this.isSaved(taken.id) ? from.remove(id) : undefined);
    if (this.isSaved(taken.id)) void dropOriginal();
    else void this.account?.send().then(dropOriginal);
    return taken.id;
  }

  private entryOf(id: string, record: DraftRecord, stored: string): Entry {
    const fortress = record.fortress ?? (record.typed && this.blank);
    let restored: Draft | Refusal | undefined;
    const restore = () => {
      restored ??= restoreDraft(id, { ...record, fortress } as unknown as StoredFields);
      return restored;
    };
    return {
      id,
      name: nameOf(record),
      stored,
      savedAt: record.saved_at,
      get draft() {
        const draft = restore();
        return typeof draft === "string" ? null : draft;
      },
      get isNewer() {
        return restore() === "newer";
      },
    };
  }
}

function restoreDraft(id: string, fields: StoredFields): Draft | Refusal {
  const { version = 0, typed = null, published = null } = fields;
  // Before there were updates, every fortress was in its first revision.
  const parent = fields.parent ? { ...fields.parent, revision: fields.parent.revision ?? 1 } : null;
  if (version > RECORD_VERSION) return "newer";
  const fortress = restoreFortress(fields.fortress);
  if (typeof fortress === "string") return fortress;
  const isValid =
    [1, RECORD_VERSION].includes(version) &&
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
