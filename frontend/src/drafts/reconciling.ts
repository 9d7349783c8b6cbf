/**
 * Brings one draft on the device and in the account into agreement. Any step may be lost, repeated,
 * or run by two tabs at once: a version is only ever replaced by one that grew from it.
 */
import { ApiError } from "../api/http";
import type { DeviceDrafts } from "./device";
import { grewFrom } from "./marks";
import type { News } from "./news";
import { type DraftRecord, markOf, nameOf } from "./records";
import { type AccountCopy, type DraftServer, hasStatus, STALE } from "./server";

const MOST_ROUNDS = 5;

export class Reconciler {
  constructor(
    private readonly device: DeviceDrafts,
    private readonly server: DraftServer,
    private readonly tell: (news: News) => void,
  ) {}

  /** Send what is pending. An edit that is made meanwhile is left for next time. */
  async send(id: string): Promise<void> {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      try {
        return await this.sendOnce(id);
      } catch (failure) {
        if (!hasStatus(failure, STALE)) throw failure;
        await this.pull(id);
      }
    }
    throw new ApiError("This draft keeps changing elsewhere.", true);
  }

  /** Take in what the account holds. Unsent work is never replaced. */
  async pull(id: string): Promise<void> {
    const asked = this.device.stored(id);
    const theirs = await this.server.read(id);
    const ours = this.device.record(id);
    if (!theirs) {
      // Its first save may have arrived just after the question.
      if (this.device.isSent(id) && this.device.stored(id) === asked) this.device.remove(id);
      else this.device.note(id, { revision: 0, mark: "" });
    } else if (!ours || grewFrom(theirs.record.marks, markOf(ours))) {
      this.take(id, theirs);
    } else if (grewFrom(ours.marks, markOf(theirs.record))) {
      this.device.note(id, { revision: theirs.revision, mark: markOf(theirs.record) });
    } else if (!ours.marks.length || this.device.isSent(id) || isAlike(ours, theirs)) {
      this.take(id, theirs);
    } else {
      await this.keepAsCopy(id, ours, theirs);
    }
  }

  private async sendOnce(id: string): Promise<void> {
    const record = this.device.record(id);
    if (!record || !this.device.isPending(id)) return;
    const mark = markOf(record);
    const receipt = this.device.receipt(id);
    let revision = receipt && grewFrom(record.marks, receipt.mark) ? receipt.revision : 0;
    // Even what is to be deleted, so that it can be brought back whole.
    if (receipt?.mark !== mark) {
      revision = await this.server.put(id, record, revision);
      this.device.note(id, { revision, mark, usedAt: Date.now() });
    }
    if (this.device.receipt(id)?.deleting !== mark || !this.device.isDeleted(id)) return;
    await this.server.delete(id, revision);
    if (this.device.isDeleted(id) && this.device.isSent(id)) this.device.remove(id);
  }

  private take(id: string, { record, revision, isDeleted }: AccountCopy): void {
    if (isDeleted) {
      if (id === this.device.openId && this.device.record(id) && !this.device.isDeleted(id))
        this.tell({ kind: "deleted while open", id, name: nameOf(record) });
      this.device.remove(id);
      return;
    }
    const mark = markOf(record);
    const receipt = this.device.receipt(id);
    const wasDeleted = this.device.isDeleted(id);
    if (this.device.record(id)?.marks[0] !== mark) this.device.write(id, record);
    this.device.note(id, { revision, mark });
    // The same version at a later revision has been brought back on purpose.
    const wasBroughtBack = receipt?.mark === mark && revision > receipt.revision;
    if (wasBroughtBack) this.device.note(id, { deleting: undefined });
    if (wasDeleted && !this.device.isDeleted(id))
      this.tell({ kind: "not deleted", id, name: nameOf(record) });
  }

  /** The copy's id is the version's mark, so that however many tabs try, there is one copy. */
  private async keepAsCopy(id: string, ours: DraftRecord, theirs: AccountCopy): Promise<void> {
    const copyId = markOf(ours);
    if (!this.device.record(copyId)) {
      const copy = { ...ours, conflict: true };
      this.device.write(copyId, copy);
      if (this.device.isDeleted(id)) this.device.note(copyId, { deleting: copyId });
      else this.tell({ kind: "conflict copy", id: copyId, name: nameOf(copy) });
    }
    if (this.device.isOnlyInMemory(copyId)) await this.send(copyId);
    if (this.device.record(id)?.marks[0] === copyId) this.take(id, theirs);
  }
}

/** Both made the same change, as two tabs do that apply one text. */
function isAlike(ours: DraftRecord, { record, isDeleted }: AccountCopy): boolean {
  const written = ({ fortress, typed, parent, published }: DraftRecord) =>
    JSON.stringify([fortress, typed, parent, published]);
  return !isDeleted && written(ours) === written(record);
}
