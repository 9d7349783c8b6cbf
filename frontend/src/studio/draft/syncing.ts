/** Ties the open draft to the account, and to what other tabs do. */
import { keepInStep } from "../../drafts/pacing";
import type { News } from "../../drafts/reconciling";
import type { DraftEditor } from "./draftEditor";

const TOLD: Record<News["kind"], (name: string) => string> = {
  "conflict copy": (name) =>
    `A draft was also changed elsewhere. Both versions are kept, and this device's is “${name}”.`,
  "not deleted": (name) => `“${name}” was changed elsewhere, so it has not been deleted.`,
  "deleted while open": () => "This draft was deleted elsewhere. Change anything to keep it.",
};

export function bindSyncing(draftEditor: DraftEditor): void {
  const { account } = draftEditor.storage;
  if (!account) return;
  // Later, since a save announces itself before the editor has taken its step.
  account.changes.subscribe(() => queueMicrotask(() => draftEditor.catchUp()));
  account.onNews = ({ kind, name }) =>
    draftEditor.notify({ message: TOLD[kind](name), lasting: true });
  keepInStep(account);
}
