import { useState } from "react";
import type { Fortress } from "../../api/types";
import { nameForCopy, titleOf } from "../../model/wording";
import { Dialog } from "../../ui/dialogs/Dialog";
import { changed, type Draft, newDraft, newId } from "../draft/draft";
import { type DraftActions, DraftRow } from "./DraftRow";
import { withTextApplied } from "./withTextApplied";
import "./drafts.css";
import { useDraftEditor } from "../draft/hooks";

interface DraftsDialogProps {
  /** What opens when the open draft is deleted. */
  starter: Fortress;
  onClose: () => void;
}

export function DraftsDialog({ starter, onClose }: DraftsDialogProps) {
  const draftEditor = useDraftEditor();
  const { storage } = draftEditor;
  const [entries, setEntries] = useState(() => storage.list());
  // Another tab may have changed it since the list was made.
  const latest = (draft: Draft) => storage.find(draft.id)?.draft ?? draft;

  const actions: DraftActions = {
    open(draft) {
      if (draft.id !== draftEditor.state.id) draftEditor.open(latest(draft));
      onClose();
    },
    async rename(draft, name) {
      if (draft.id === draftEditor.state.id) draftEditor.set({ name });
      else storage.put(renamed(await withTextApplied(latest(draft)), name));
      setEntries(storage.list());
    },
    async copy(draft) {
      const whole = await withTextApplied(latest(draft));
      storage.put({ ...renamed(whole, nameForCopy(titleOf(whole.fortress))), id: newId() });
      setEntries(storage.list());
    },
    remove(id) {
      storage.remove(id);
      if (id === draftEditor.state.id) draftEditor.open(newDraft(starter));
      setEntries(storage.list());
    },
  };

  return (
    <Dialog title="Drafts in this browser" onClose={onClose}>
      <ul className="form">
        {entries.map((entry) => (
          <DraftRow
            key={entry.id}
            entry={entry}
            isOpen={entry.id === draftEditor.state.id}
            actions={actions}
          />
        ))}
        {entries.length === 0 && (
          <li className="muted">None yet. Change anything, and it saves itself here.</li>
        )}
      </ul>
    </Dialog>
  );
}

function renamed(draft: Draft, name: string): Draft {
  return changed(draft, { ...draft.fortress, name });
}
