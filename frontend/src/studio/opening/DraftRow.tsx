import { type SubmitEvent, useState } from "react";
import { StartingMap } from "../../board/StartingMap";
import { tidy } from "../../model/characters";
import { LIMITS } from "../../model/vocabulary";
import { titleOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { type Draft, hasUnappliedText } from "../draft/draft";
import type { Entry } from "../draft/draftStorage";
import { saveTextFile } from "../formats/files";

export interface DraftActions {
  open: (draft: Draft) => void;
  rename: (draft: Draft, name: string) => void;
  copy: (draft: Draft) => void;
  remove: (id: string) => void;
}

export function DraftRow({
  entry,
  isOpen,
  actions,
}: {
  entry: Entry;
  isOpen: boolean;
  actions: DraftActions;
}) {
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
