/** Ties the open draft to the account, and to what other tabs do. */
import { inWords } from "../../drafts/news";
import { keepInStep } from "../../drafts/pacing";
import type { DraftEditor } from "./draftEditor";

export function bindSyncing(draftEditor: DraftEditor): void {
  // Not in the background: opening a draft may apply its text, which is an edit.
  const catchUp = () => draftEditor.catchUp({ reopens: document.hasFocus() });
  addEventListener("focus", catchUp);
  const { account } = draftEditor.storage;
  if (!account) return;
  // Later, since a save announces itself before the editor has taken its step.
  account.changes.subscribe(() => queueMicrotask(catchUp));
  account.onNews = (news) => draftEditor.notify({ message: inWords(news), lasting: true });
  keepInStep(account);
}
