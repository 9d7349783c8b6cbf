import { type SubmitEvent, useState } from "react";
import type { Fortress } from "../../api/types";
import { StartingMap } from "../../board/StartingMap";
import { tidy } from "../../model/characters";
import { LIMITS } from "../../model/vocabulary";
import { nameForCopy, titleOf } from "../../model/wording";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { saveTextFile } from "../files";
import { caughtUp } from "./caughtUp";
import { changed, type Draft, hasUnappliedText, newDraft, newId } from "./draft";
import "./drafts.css";
import { useDesk } from "./hooks";
import type { Entry } from "./shelf";

interface DraftsDialogProps {
  /** What opens when the open draft is deleted. */
  starter: Fortress;
  onClose: () => void;
}

export function DraftsDialog({ starter, onClose }: DraftsDialogProps) {
  const desk = useDesk();
  const { shelf } = desk;
  const [entries, setEntries] = useState(() => shelf.list());
  // Another tab may have changed it since the list was made.
  const latest = (draft: Draft) => shelf.find(draft.id)?.draft ?? draft;

  const actions: Actions = {
    open(draft) {
      if (draft.id !== desk.state.id) desk.open(latest(draft));
      onClose();
    },
    async rename(draft, name) {
      if (draft.id === desk.state.id) desk.set({ name });
      else shelf.put(renamed(await caughtUp(latest(draft)), name));
      setEntries(shelf.list());
    },
    async copy(draft) {
      const whole = await caughtUp(latest(draft));
      shelf.put({ ...renamed(whole, nameForCopy(titleOf(whole.fortress))), id: newId() });
      setEntries(shelf.list());
    },
    remove(id) {
      shelf.remove(id);
      if (id === desk.state.id) desk.open(newDraft(starter));
      setEntries(shelf.list());
    },
  };

  return (
    <Dialog title="Drafts in this browser" onClose={onClose}>
      <ul className="form">
        {entries.map((entry) => (
          <Row key={entry.id} entry={entry} isOpen={entry.id === desk.state.id} actions={actions} />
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
