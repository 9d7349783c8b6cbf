/** When a page sends its drafts, and when it looks for changes from elsewhere. */
import type { AccountDrafts } from "./accountDrafts";

/** A first edit is sent soon. While edits or failures go on, the waits grow to the last of these. */
const WAITS_MS = [1000, 2000, 4000, 10_000] as const;
/** After so long with nothing to send, the next edit is a first one again. */
const REST_MS = 15_000;

/** Sends whatever becomes pending, and tries again until it is in the account. */
export function keepSending(drafts: AccountDrafts): void {
  let isWaiting = false;
  let sends = 0;
  let lastSentAt = 0;

  function plan() {
    if (isWaiting) return;
    const pending = drafts.pending();
    drafts.device.flagUnsent(pending.length > 0);
    if (pending.every((id) => drafts.stateOf(id).kind === "refused")) return;
    if (Date.now() - lastSentAt > REST_MS) sends = 0;
    isWaiting = true;
    setTimeout(send, WAITS_MS[Math.min(sends++, WAITS_MS.length - 1)]);
  }

  async function send() {
    await drafts.send();
    lastSentAt = Date.now();
    isWaiting = false;
    plan();
  }

  drafts.changes.subscribe(plan);
  plan();
}

/** For a page on which drafts are edited. */
export function keepInStep(drafts: AccountDrafts): void {
  let isCatchingUp = false;

  async function catchUp() {
    if (isCatchingUp) return;
    isCatchingUp = true;
    await drafts.flush();
    await drafts.refresh();
    isCatchingUp = false;
  }

  keepSending(drafts);
  void catchUp();
  addEventListener("focus", catchUp);
  addEventListener("online", catchUp);
  addEventListener("blur", () => drafts.sendAtOnce());
  addEventListener("pagehide", () => drafts.sendAtOnce());
  document.addEventListener("visibilitychange", () =>
    document.hidden ? drafts.sendAtOnce() : catchUp(),
  );
}
