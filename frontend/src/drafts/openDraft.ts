/** The draft that a tab has open. It saves each edit, and notices what others have done meanwhile. */
import type { DeviceDrafts } from "./device";
import { grewFrom, markedBy, newId } from "./marks";
import { type Content, type DraftRecord, markOf, RECORD_VERSION } from "./records";

export class OpenDraft {
  private readonly writer = newId();
  /** As this tab last saw it. */
  private seen: DraftRecord | null;

  constructor(
    private readonly device: DeviceDrafts,
    public id: string,
  ) {
    this.seen = device.record(id);
    device.openId = id;
    device.note(id, { usedAt: Date.now() });
  }

  /** Whether another tab or device has changed it, so that it should be opened again. */
  get isBehind(): boolean {
    const now = this.device.record(this.id);
    if (now === null || now === this.seen) return false;
    if (!this.seen || !markOf(now)) return true;
    return !grewFrom(this.seen.marks, markOf(now));
  }

  /** If its version has lost a conflict, go on with the copy that was made of it. */
  followCopy(): void {
    const copyId = this.seen && markOf(this.seen);
    if (!this.seen || !copyId || copyId === this.id || !this.device.record(copyId)) return;
    this.moveTo(copyId);
    this.seen = { ...this.seen, conflict: true };
  }

  /** Afterwards `id` is new, if someone else has changed the old one. */
  save(content: Content): void {
    this.followCopy();
    const isCovering = this.device.isChangedBeneath(this.id);
    const forks = isCovering || this.isBehind;
    if (isCovering) this.device.remove(this.id);
    if (forks) this.moveTo(newId());
    this.seen = nextRecord(content, this.seen, this.writer, forks);
    this.device.write(this.id, this.seen);
  }

  private moveTo(id: string): void {
    this.id = id;
    this.device.openId = id;
  }
}

export function nextRecord(
  content: Content,
  before: DraftRecord | null,
  writer = newId(),
  forks = false,
): DraftRecord {
  const keepsName = before?.fortress?.name === content.fortress?.name;
  const conflict = forks || (before?.conflict && keepsName) ? { conflict: true } : {};
  const marks = markedBy(writer, before?.marks ?? []);
  return { version: RECORD_VERSION, saved_at: Date.now(), ...content, marks, ...conflict };
}
