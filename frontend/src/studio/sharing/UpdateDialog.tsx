import { type SubmitEvent, useState } from "react";
import { previewUpdate, publishUpdate } from "../../api/client";
import { ApiError } from "../../api/http";
import type { Summary, UpdatePreview } from "../../api/types";
import { newId } from "../../drafts/marks";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useServerReturn } from "../../ui/hooks/useServerReturn";
import { Isolated } from "../../ui/Isolated";
import { useLeftOut } from "../checks/useLeftOut";
import { type Published, spellSource } from "../draft/draft";
import { useDraftEditor, useFortress } from "../draft/hooks";
import { leaveFor } from "../draft/leaving";
import { LeftOutText } from "./LeftOutText";
import { SolverVerdict } from "./SolverVerdict";
import "./updating.css";
import { newestOf, scoresAfter } from "./updateWords";
import type { Previewing } from "./useUpdatePreview";

const LONGEST_NOTE = 500;
const MOST_CHANGES_IN_SIGHT = 4;

interface UpdateDialogProps {
  target: Published;
  previewing: Previewing;
  onPublishAsNew: () => void;
  onClose: () => void;
}

export function UpdateDialog({ target, previewing, onPublishAsNew, onClose }: UpdateDialogProps) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const { checking, reason: leftOut } = useLeftOut();
  const { preview, askAgain } = previewing;
  const [note, setNote] = useState("");
  const [key] = useState(newId);
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState("");
  useServerReturn(failure, () => setFailure(""));
  const isBehind = preview !== null && !preview.unchanged && newestOf(preview) > target.revision;

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!preview) return;
    setSending(true);
    setFailure("");
    try {
      // Another device may have updated it while this was open.
      const now = await previewUpdate(target.id, fortress);
      const isAsShown = now.unchanged || newestOf(now) === newestOf(preview);
      if (isAsShown) return finish(await publishUpdate(target.id, fortress, note, key));
      askAgain();
    } catch (refusal) {
      if (!(refusal instanceof ApiError)) throw refusal;
      // Asked after a lost answer, it would find nothing left to send.
      if (!refusal.away) askAgain();
      setFailure(`${refusal.message} Your draft is kept.`);
    }
    setSending(false);
  }

  function finish({ id, revision, name, listed, review }: Summary) {
    // A copy of the draft is a remix of what others can see.
    if (review === "shown") {
      draftEditor.set({ parent: listed ? spellSource(id, revision) : "" });
      draftEditor.keep({ parent: { id, revision, name } });
    }
    draftEditor.keep({ published: { id, revision } });
    onClose();
    leaveFor(`/f/${id}`);
  }

  const error = failure || previewing.failure;
  return (
    <Dialog title="Update" onClose={onClose}>
      <form className="form" onSubmit={submit}>
        <LeftOutText reason={leftOut} />
        {isBehind && (
          <p role="alert" className="notice small">
            <a
              href={`/f/${target.id}?revision=${newestOf(preview)}`}
              target="_blank"
              rel="noopener"
            >
              Revision {newestOf(preview)}
            </a>{" "}
            is newer than this draft, which comes from revision {target.revision}. Updating replaces
            it with this draft.
          </p>
        )}
        <div role="status" className="update-preview small">
          {preview && <Preview id={target.id} preview={preview} />}
          {!preview && !error && <p className="muted">Comparing it with what is published…</p>}
        </div>
        <label className="field">
          Note
          <textarea
            value={note}
            placeholder="What is new, for its players"
            maxLength={LONGEST_NOTE}
            rows={2}
            dir="auto"
            data-first
            onChange={(event) => setNote(event.target.value)}
          />
        </label>
        <SolverVerdict fortress={fortress} />
        {error && (
          <p role="alert" data-severity="error">
            {error}{" "}
            {previewing.failure && (
              <Button className="link" onClick={askAgain}>
                Try again
              </Button>
            )}
          </p>
        )}
        <p className="actions">
          <button
            type="submit"
            className="button primary"
            disabled={sending || checking || !preview || preview.unchanged}
          >
            {leftOut ? "Update without it" : isBehind ? "Update anyway" : "Update"}
          </button>
          <Button onClick={onPublishAsNew}>Publish as a new fortress</Button>
        </p>
      </form>
    </Dialog>
  );
}

function Preview({ id, preview }: { id: string; preview: UpdatePreview }) {
  const { name, revision, held_revision, held, changes } = preview;
  const link = (
    <a href={`/f/${id}`} target="_blank" rel="noopener">
      <bdi>{name}</bdi>
    </a>
  );
  if (preview.unchanged) {
    return (
      <p>
        Nothing has changed since revision {newestOf(preview)} of {link}
        {held_revision && ", which awaits review"}.
      </p>
    );
  }
  const folded = changes.slice(MOST_CHANGES_IN_SIGHT);
  return (
    <>
      <p>
        {link} keeps its address, plays, likes, comments and remixes.
        {changes.length > 0 && ` Since revision ${revision}:`}
      </p>
      <Sentences sentences={changes.slice(0, MOST_CHANGES_IN_SIGHT)} />
      {folded.length > 0 && (
        <details>
          <summary>{folded.length} more</summary>
          <Sentences sentences={folded} />
        </details>
      )}
      <p className="muted">
        {scoresAfter(preview)}
        {held && " Players get the update once a moderator has approved it."}
        {held_revision && ` It takes the place of revision ${held_revision}, which awaits review.`}
      </p>
    </>
  );
}

function Sentences({ sentences }: { sentences: string[] }) {
  return (
    <ol className="sentences">
      {[...sentences.entries()].map(([place, sentence]) => (
        <li key={place}>
          <Isolated text={sentence} />
        </li>
      ))}
    </ol>
  );
}
