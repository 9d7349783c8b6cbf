/** For signed-out drafts, which are nowhere but in this browser. */
import type { DraftEditor } from "./draftEditor";

export function guardSignedOutDrafts(draftEditor: DraftEditor): void {
  const { storage, store } = draftEditor;
  if (storage.account) return;
  // Only once there is work to lose, since Firefox puts the question to its user.
  const stop = store.subscribe(({ saved, history }) => {
    if (!saved || history.past.length === 0) return;
    stop();
    navigator.storage?.persist?.().catch(() => {});
  });
  // Back must not show a draft that an account has since taken in.
  addEventListener("pageshow", ({ persisted }) => {
    const { id, saved } = draftEditor.state;
    if (persisted && saved && !storage.find(id)) location.reload();
  });
}
