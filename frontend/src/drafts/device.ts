/** One account's drafts in this browser, or else the signed-out ones. Its tabs all share them. */
import { prefixOf } from "../ui/browser/ownership";
import { tryOrNull } from "../ui/browser/storage";
import { type DraftRecord, markOf, type Receipt, recordIn } from "./records";

/** Of the drafts that the account holds too, only the last used stay. */
const MOST_SPARE = 10;
const MOST_SPARE_CHARACTERS = 1_000_000;
const RECEIPT_VERSION = 1;
/** While this is stored, the account's drafts may be. Signing out takes it away. */
const WELCOME = "welcome";

export class DeviceDrafts {
  /** The draft that this tab has open, which is never dropped to make room. */
  openId: string | null = null;
  /** A draft's key is `fortress.draft.ID`, or else `fortress.account.KEY.draft.ID`. */
  private readonly prefix: string;
  /** What storage would not take, or may not. It lasts as long as the page. */
  private readonly inMemory = new Map<string, string>();
  /** For each draft in memory, what storage held when it went there. */
  private readonly beneath = new Map<string, string | null>();
  private readonly parsed = new Map<string, { stored: string; record: DraftRecord }>();

  constructor(
    /** The account's key, or null for the signed-out drafts. */
    readonly account: string | null = null,
    private readonly area: () => Storage = () => localStorage,
  ) {
    this.prefix = prefixOf(account);
  }

  /** For a page that the server has just made for this account. */
  welcome(): void {
    tryOrNull(() => this.area().setItem(this.prefix + WELCOME, "1"));
  }

  /** After this, no tab that is still open stores the account's drafts again. */
  clear(): void {
    if (!this.account) return;
    this.drop(WELCOME);
    for (const name of this.names()) this.drop(name);
    this.beneath.clear();
    this.parsed.clear();
  }

  ids(): string[] {
    return this.names().flatMap((name) => name.match(/^draft\.(.*)/s)?.[1] ?? []);
  }

  stored(id: string): string | null {
    return this.get(`draft.${id}`);
  }

  record(id: string): DraftRecord | null {
    const stored = this.stored(id);
    if (stored === null) return null;
    const known = this.parsed.get(id);
    if (known?.stored === stored) return known.record;
    const record = recordIn(stored);
    this.parsed.set(id, { stored, record });
    return record;
  }

  write(id: string, record: DraftRecord): void {
    const stored = JSON.stringify(record);
    this.parsed.set(id, { stored, record });
    const name = `draft.${id}`;
    if (this.isChangedBeneath(id)) {
      this.inMemory.set(name, stored);
      return;
    }
    const makeRoom = () => this.isWelcome() && this.trim(0, id);
    if (this.set(name, stored) || (makeRoom() && this.set(name, stored))) this.beneath.delete(id);
    else this.beneath.set(id, this.read(name));
  }

  remove(id: string): void {
    if (this.isChangedBeneath(id)) this.inMemory.delete(`draft.${id}`);
    else this.drop(`draft.${id}`);
    this.drop(`receipt.${id}`);
    this.beneath.delete(id);
    this.parsed.delete(id);
  }

  /** Whether another tab has stored a version of a draft that this one holds in memory. */
  isChangedBeneath(id: string): boolean {
    if (!this.beneath.has(id)) return false;
    return ![null, this.beneath.get(id)].includes(this.read(`draft.${id}`));
  }

  /** Whether it would be lost from this device with the page. */
  isOnlyInMemory(id: string): boolean {
    return this.inMemory.has(`draft.${id}`);
  }

  receipt(id: string): Receipt | null {
    const fields = tryOrNull(() => JSON.parse(this.get(`receipt.${id}`) ?? ""));
    return fields?.version === RECEIPT_VERSION ? fields : null;
  }

  /** Apart from the draft, so that a tab that sends it never writes over a tab that edits it. */
  note(id: string, changes: Partial<Receipt>): void {
    if (!this.account || this.stored(id) === null) return;
    const before = this.receipt(id) ?? { revision: 0, mark: "", usedAt: Date.now() };
    this.set(`receipt.${id}`, JSON.stringify({ version: RECEIPT_VERSION, ...before, ...changes }));
  }

  /** Whether the account holds this very version. */
  isSent(id: string): boolean {
    const record = this.record(id);
    return record !== null && this.receipt(id)?.mark === (markOf(record) || null);
  }

  /** A later edit undoes a deletion. */
  isDeleted(id: string): boolean {
    const record = this.record(id);
    return record !== null && this.receipt(id)?.deleting === markOf(record);
  }

  /** Whether the account has yet to hear of a version or a deletion. A damaged record has neither. */
  isPending(id: string): boolean {
    return Boolean(this.record(id)?.marks.length) && (!this.isSent(id) || this.isDeleted(id));
  }

  /** For site/unsentDrafts.ts, which must tell without loading any of this. */
  flagUnsent(isAny: boolean): void {
    if (isAny) this.set("unsent", "1");
    else this.drop("unsent");
  }

  /** Drop spare drafts until `most` are left. Returns whether any went. */
  trim(most = MOST_SPARE, except = this.openId): boolean {
    const usedAt = (id: string) => this.receipt(id)?.usedAt ?? 0;
    const spare = this.ids()
      .filter((id) => id !== except && id !== this.openId && this.isSent(id) && !this.isDeleted(id))
      .sort((a, b) => usedAt(b) - usedAt(a));
    let characters = 0;
    const surplus = spare.filter((id, place) => {
      characters += this.stored(id)?.length ?? 0;
      return place >= most || characters > MOST_SPARE_CHARACTERS;
    });
    for (const id of surplus) this.remove(id);
    return surplus.length > 0;
  }

  private isWelcome(): boolean {
    return !this.account || this.get(WELCOME) !== null;
  }

  private names(): string[] {
    const keys = tryOrNull(() => Object.keys(this.area())) ?? [];
    const ours = keys.filter((key) => key.startsWith(this.prefix));
    const names = ours.map((key) => key.slice(this.prefix.length));
    return [...new Set([...names, ...this.inMemory.keys()])];
  }

  private get(name: string): string | null {
    return this.inMemory.get(name) ?? this.read(name);
  }

  private read(name: string): string | null {
    return tryOrNull(() => this.area().getItem(this.prefix + name));
  }

  private set(name: string, value: string): boolean {
    const store = () => this.area().setItem(this.prefix + name, value);
    const isStored = this.isWelcome() && tryOrNull(store) !== null;
    if (isStored) this.inMemory.delete(name);
    else this.inMemory.set(name, value);
    return isStored;
  }

  private drop(name: string): void {
    this.inMemory.delete(name);
    tryOrNull(() => this.area().removeItem(this.prefix + name));
  }
}
