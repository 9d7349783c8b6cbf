/** One account's drafts, on this device and on the server: what screens ask and do. */
import { ApiError } from "../api/http";
import { pageAccount } from "../ui/browser/ownership";
import { Changes } from "../ui/changes";
import { DeviceDrafts } from "./device";
import type { News } from "./news";
import { Reconciler } from "./reconciling";
import { type DraftRecord, markOf, nameOf } from "./records";
import { DraftServer, type DraftSummary, hasStatus, type StateSummary } from "./server";

/** `why` is a sentence that is fit to show. */
export type SaveState =
  | { readonly kind: "saved" | "saving" }
  | { readonly kind: "offline" | "signed out" | "refused"; readonly why: string };

export interface ListedDraft {
  readonly id: string;
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

const SIGNED_OUT = 401;
const ENDED = "Your sign-in has ended.";
const WORST_FIRST = ["signed out", "refused", "offline", "saving"];

export class AccountDrafts {
  /** Of anything that the methods below give. */
  readonly changes = new Changes();
  /** Called with what the maker should be told. */
  onNews: (news: News) => void = () => {};
  private readonly reconciler: Reconciler;
  private readonly summaries = new Map<string, ListedDraft & { revision?: number }>();
  private readonly refusals = new Map<string, { mark: string; why: string }>();
  /** The sending of each version that is on its way, by id and mark. */
  private readonly sending = new Map<string, Promise<boolean>>();
  private failure: SaveState | null = null;

  constructor(
    readonly device: DeviceDrafts,
    private readonly server: DraftServer,
  ) {
    this.reconciler = new Reconciler(device, server, (news) => this.onNews(news));
  }

  /** Those of whom the server made this page for, or null if that is no one. */
  static ofThisPage(): AccountDrafts | null {
    const key = pageAccount();
    return key ? new AccountDrafts(new DeviceDrafts(key), new DraftServer(key)) : null;
  }

  /** Whether the server last said that no one is signed in now, or someone else. */
  get isSignedOut(): boolean {
    return this.failure?.kind === "signed out";
  }

  /** The drafts that the account does not yet hold as they are here. */
  pending(): string[] {
    return this.device.ids().filter((id) => this.device.isPending(id));
  }

  /** In any state but "saved", the draft's latest version is only on this device. */
  stateOf(id: string): SaveState {
    if (!this.device.isPending(id)) return { kind: "saved" };
    const why = this.refusalOf(id);
    return why ? { kind: "refused", why } : (this.failure ?? { kind: "saving" });
  }

  /** The worst of all the drafts' states. */
  state(): SaveState {
    const states = this.pending().map((id) => this.stateOf(id));
    const found = WORST_FIRST.flatMap((worst) => states.filter(({ kind }) => kind === worst));
    return found[0] ?? { kind: "saved" };
  }

  /** The latest first: those on this device, and the account's as of the last `refresh`. */
  list(): ListedDraft[] {
    const drafts = new Map<string, ListedDraft>(this.summaries);
    for (const id of this.device.ids()) {
      if (this.device.isDeleted(id)) drafts.delete(id);
      else drafts.set(id, listed(id, this.device.record(id)));
    }
    return [...drafts.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Send all that is pending, refused or not. Returns whether the account now holds everything. */
  async flush(): Promise<boolean> {
    this.refusals.clear();
    await this.send();
    return this.pending().length === 0;
  }

  /** Send what is pending and has not been refused. It never throws. */
  async send(): Promise<void> {
    const tried = new Set<string>();
    // A conflict adds a draft on the way.
    const next = () => this.pending().find((id) => !tried.has(id) && !this.refusalOf(id));
    for (let id = next(); id !== undefined; id = next()) {
      tried.add(id);
      if (!(await this.sendOne(id))) return;
    }
    this.changes.announce(); // another tab may have sent what this one shows as unsent
  }

  /** All at once, for a page that may be gone before any answer. */
  sendAtOnce(): void {
    for (const id of this.pending()) if (!this.refusalOf(id)) void this.sendOne(id);
  }

  /** Fetch a draft before it opens, unless this device has that revision or unsent work on it. */
  fetchIfBehind({ id, revision }: DraftSummary): Promise<void> | null {
    const isCurrent = this.device.isSent(id) && this.device.receipt(id)?.revision === revision;
    return isCurrent || this.device.isPending(id) ? null : this.fetch(id).catch(() => {});
  }

  /** Learn what has changed elsewhere. Returns whether the server answered. */
  async refresh(): Promise<boolean> {
    const learn = async () => {
      const summaries = await this.server.list("/api/v1/drafts");
      const revisions = new Map(summaries.map(({ id, revision }) => [id, revision]));
      this.summaries.clear();
      for (const summary of summaries) this.summaries.set(summary.id, summarised(summary));
      // Another tab may have dropped the open draft to make room.
      for (const id of new Set([...this.device.ids(), this.device.openId ?? ""])) {
        const isCurrent = this.device.receipt(id)?.revision === revisions.get(id);
        if (!isCurrent && !this.device.isPending(id)) await this.reconciler.pull(id);
      }
    };
    return this.asking(learn).then(
      () => true,
      () => false,
    );
  }

  // Each of the rest throws an ApiError if it needs the server and fails.

  /** Put the account's latest version of a draft on this device, if there is one. */
  fetch(id: string): Promise<void> {
    return this.asking(async () => {
      await this.reconciler.pull(id);
      this.device.note(id, { usedAt: Date.now() });
      this.device.trim(undefined, id);
    });
  }

  /** One that is on this device can be deleted offline. */
  async delete(id: string): Promise<void> {
    const record = this.device.record(id);
    if (record?.marks.length) {
      this.device.note(id, { deleting: markOf(record) });
      this.refusals.delete(id);
    } else {
      await this.asking(() => this.server.delete(id, this.summaries.get(id)?.revision));
      this.device.remove(id);
    }
    this.summaries.delete(id);
    this.changes.announce();
  }

  /** The account's latest version, which is not put on this device. */
  async peek(id: string): Promise<DraftRecord | null> {
    return (await this.asking(() => this.server.read(id)))?.record ?? null;
  }

  /** The earlier states that the account keeps, the newest first. */
  states(id: string): Promise<StateSummary[]> {
    return this.asking(() => this.server.states(id));
  }

  readState(id: string, revision: number): Promise<DraftRecord> {
    return this.asking(() => this.server.state(id, revision));
  }

  /** What it replaces is sent first, and so becomes an earlier state. */
  async restore(id: string, revision: number): Promise<void> {
    await this.asking(async () => {
      await this.reconciler.send(id);
      await this.server.restore(id, revision);
    });
    await this.fetch(id);
  }

  /** Those that can still be brought back, the last deleted first. */
  async deleted(): Promise<DraftSummary[]> {
    await this.send();
    return this.asking(() => this.server.list("/api/v1/deleted-drafts"));
  }

  async bringBack(id: string): Promise<void> {
    await this.asking(() => this.server.bringBack(id));
    await this.fetch(id);
  }

  /** Delete a deleted draft for good. */
  erase(id: string): Promise<void> {
    return this.asking(() => this.server.erase(id));
  }

  /** Unsent work goes too, so `flush` first. */
  removeFromMachine(): void {
    this.device.clear();
    this.summaries.clear();
    this.changes.announce();
  }

  /** Returns whether it is worth trying another. */
  private sendOne(id: string): Promise<boolean> {
    const version = `${id} ${this.device.record(id)?.marks[0]} ${this.device.isDeleted(id)}`;
    const sending =
      this.sending.get(version) ?? this.tryToSend(id).finally(() => this.sending.delete(version));
    this.sending.set(version, sending);
    return sending;
  }

  private async tryToSend(id: string): Promise<boolean> {
    const record = this.device.record(id);
    try {
      await this.asking(async () => {
        await this.reconciler.send(id);
        if (this.device.record(id)) this.summaries.set(id, listed(id, this.device.record(id)));
        else this.summaries.delete(id);
        this.device.trim();
      });
    } catch (failure) {
      if (!(failure instanceof ApiError)) throw failure;
      if (failure.away || failure.status === SIGNED_OUT) return false;
      // What the account will not take, it cannot keep for 30 days either.
      if (this.device.isDeleted(id)) return this.deleteRefused(id);
      this.refusals.set(id, { mark: record ? markOf(record) : "", why: failure.message });
      this.changes.announce();
    }
    return true;
  }

  private async deleteRefused(id: string): Promise<boolean> {
    const revision = this.device.receipt(id)?.revision ?? 0;
    const failure = await this.server.delete(id, revision).catch((error: ApiError) => error);
    if (failure?.away) return false;
    if (this.device.isDeleted(id)) this.device.remove(id);
    this.changes.announce();
    return true;
  }

  private refusalOf(id: string): string | null {
    const refusal = this.refusals.get(id);
    return refusal && refusal.mark === this.device.record(id)?.marks[0] ? refusal.why : null;
  }

  private async asking<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    try {
      const answer = await work();
      this.failure = null;
      return answer;
    } catch (failure) {
      if (hasStatus(failure, SIGNED_OUT)) this.failure = { kind: "signed out", why: ENDED };
      else if (failure instanceof ApiError)
        this.failure = failure.away ? { kind: "offline", why: failure.message } : null;
      throw failure;
    } finally {
      this.changes.announce();
    }
  }
}

function listed(id: string, record: DraftRecord | null): ListedDraft {
  return { id, name: record ? nameOf(record) : "", savedAt: record?.saved_at ?? 0 };
}

function summarised({ id, revision, name, updated_at }: DraftSummary) {
  return { id, revision, name: name || "Untitled", savedAt: Date.parse(updated_at) };
}
