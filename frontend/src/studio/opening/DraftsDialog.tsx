import { type SubmitEvent, useState } from "react";
import type { Fortress } from "../../api/types";
import { StartingMap } from "../../board/StartingMap";
import { tidy } from "../../model/characters";
import { LIMITS } from "../../model/vocabulary";
import { nameForCopy, titleOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/dialogs/Dialog";
import { changed, type Draft, hasUnappliedText, newDraft, newId } from "../draft/draft";
import { saveTextFile } from "../formats/files";
import { withTextApplied } from "./withTextApplied";
import "./drafts.css";
import type { Entry } from "../draft/draftStorage";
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

  const actions: Actions = {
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
          <Row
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

interface Actions {
  open: (draft: Draft) => void;
  rename: (draft: Draft, name: string) => void;
  copy: (draft: Draft) => void;
  remove: (id: string) => void;
}

function Row({ entry, isOpen, actions }: { entry: Entry; isOpen: boolean; actions: Actions }) {
  const { id, draft, savedAt, stored } = entry;
  const whyClosed = entry.isNewer ? "Made by a newer release" : "Damaged";
  const [mode, setMode] = useState<"rest" | "renaming" | "deleting">("rest");
  const when = new Date(savedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const button = (label: string, onClick: () => void) => (
    <Button className="chip" data-once onClick={onClick}>
      {label}
    </Button>
  );

  function rename(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (draft) actions.rename(draft, tidy(String(new FormData(event.currentTarget).get("name"))));
    setMode("rest");
  }

  return (
    <li className="draft">
      <span className="screen" aria-hidden="true">
        {draft && <StartingMap fortress={draft.fortress} />}
      </span>
      <p>
        <bdi>{draft ? titleOf(draft.fortress) : whyClosed}</bdi>{" "}
        <span className="muted small">{isOpen ? "open now" : savedAt > 0 && when}</span>
        {draft && hasUnappliedText(draft) && (
          <span className="muted small">, with text that is not on the board yet</span>
        )}
      </p>
      {mode === "renaming" && draft ? (
        <form className="chips small" onSubmit={rename}>
          <input
            name="name"
            aria-label="New name"
            dir="auto"
            defaultValue={draft.fortress.name}
            maxLength={LIMITS.name}
            // biome-ignore lint/a11y/noAutofocus: it takes the place of the button just pressed
            autoFocus
          />
          <button type="submit" className="chip">
            Save
          </button>
        </form>
      ) : (
        <p className="chips small">
          {draft && button("Open", () => actions.open(draft))}
          {draft && button("Rename", () => setMode("renaming"))}
          {draft && button("Copy", () => actions.copy(draft))}
          {!draft && button("Download", () => saveTextFile("damaged draft", stored))}
          {mode === "deleting"
            ? button("Keep it", () => setMode("rest"))
            : button("Delete", () => setMode("deleting"))}
          {mode === "deleting" && button("Delete for good", () => actions.remove(id))}
        </p>
      )}
    </li>
  );
}
