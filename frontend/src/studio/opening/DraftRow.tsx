import { type SubmitEvent, useCallback, useMemo, useRef, useState } from "react";
import type { ListedDraft } from "../../drafts/accountDrafts";
import { tidy } from "../../model/characters";
import { LIMITS } from "../../model/vocabulary";
import { Button } from "../../ui/controls/Button";
import { useAnswer } from "../../ui/hooks/useAnswer";
import type { DraftStorage } from "../draft/draftStorage";
import { useDraftEditor } from "../draft/hooks";
import { saveTextFile } from "../formats/files";
import { useInSight } from "../levels/useInSight";
import { unsentInWords } from "../shell/SaveStatus";
import { DraftCard, timeInWords } from "./DraftCard";

export interface DraftActions {
  open: (id: string) => void;
  rename: (id: string, name: string) => void;
  copy: (id: string) => void;
  remove: (id: string) => void;
  showStates: (listed: ListedDraft) => void;
}

const CONFLICT =
  "Two tabs or devices changed one draft, so both versions were kept. Rename this one to keep it as your own, or delete it.";

export function DraftRow({ listed, actions }: { listed: ListedDraft; actions: DraftActions }) {
  const { id, name, savedAt } = listed;
  const { storage, state } = useDraftEditor();
  const [mode, setMode] = useState<"rest" | "renaming" | "deleting">("rest");
  const row = useRef<HTMLLIElement>(null);
  const entry = useEntry(storage, listed, useInSight(row));
  const isClosed = entry !== null && !entry.draft;
  const whyClosed = entry?.isNewer ? "Made by a newer release" : "Damaged";
  const original = name.replace(/ \(conflict copy\)$/, "");
  const saving = storage.account?.stateOf(id);
  const unsent = saving && unsentInWords(saving, storage.isSaved(id));
  const canComeBack = saving && saving.kind !== "refused";
  const button = (label: string, onClick: () => void) => (
    <Button className="chip" data-once onClick={onClick}>
      {label}
    </Button>
  );

  function rename(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    actions.rename(id, tidy(String(new FormData(event.currentTarget).get("name"))));
    setMode("rest");
  }

  return (
    <DraftCard
      ref={row}
      name={isClosed ? whyClosed : name}
      draft={entry?.draft}
      detail={id === state.id ? "open now" : timeInWords(savedAt)}
      remark={unsent || (original !== name && CONFLICT)}
    >
      {mode === "renaming" ? (
        <form className="chips small" onSubmit={rename}>
          <input
            name="name"
            aria-label="New name"
            dir="auto"
            defaultValue={entry?.draft?.fortress.name ?? original}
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
          {!isClosed && button("Open", () => actions.open(id))}
          {!isClosed && button("Rename", () => setMode("renaming"))}
          {!isClosed && button("Copy", () => actions.copy(id))}
          {isClosed && button("Download", () => saveTextFile("damaged draft", entry.stored))}
          {storage.account && button("History", () => actions.showStates(listed))}
          {mode === "deleting"
            ? button("Keep it", () => setMode("rest"))
            : button("Delete", () => (canComeBack ? actions.remove(id) : setMode("deleting")))}
          {mode === "deleting" && button("Delete for good", () => actions.remove(id))}
        </p>
      )}
    </DraftCard>
  );
}

/** One that only the account has is fetched once its row has been in sight, and is null until then. */
function useEntry(storage: DraftStorage, { id, savedAt }: ListedDraft, inSight: boolean) {
  const [wasSeen, setSeen] = useState(false);
  if (inSight && !wasSeen) setSeen(true);
  const stored = storage.find(id)?.stored;
  const here = useMemo(
    () => (stored === undefined ? null : storage.read(id, stored)),
    [storage, id, stored],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: a later save is a reason to ask
  const peek = useCallback(() => storage.peek(id), [storage, id, savedAt]);
  const fetched = useAnswer(wasSeen && !here ? peek : null);
  return here ?? (fetched instanceof Error ? null : fetched);
}
