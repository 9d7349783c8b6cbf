import { type SubmitEvent, useEffect, useRef, useState } from "react";
import { ApiError, publish } from "../api/client";
import type { Fortress, Receipt } from "../api/types";
import { LIMITS } from "../engine/vocabulary";
import type { Verdict } from "./useCompiler";

interface PublishDialogProps {
  /** Null while the present text is being checked. */
  verdict: Verdict | null;
  parentId: string | null;
  onPublished: (receipt: Receipt) => void;
  onClose: () => void;
}

export function PublishDialog(props: PublishDialogProps) {
  const { verdict, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const fortress = verdict?.compiled?.fortress;
  const cancel = (
    <button type="button" className="button" onClick={() => dialog.current?.close()}>
      Keep editing
    </button>
  );
  return (
    <dialog ref={dialog} className="panel" aria-labelledby="publish-title" onClose={onClose}>
      <h2 id="publish-title">Publish to the gallery</h2>
      {fortress?.map.length ? (
        <PublishForm {...props} fortress={fortress} cancel={cancel} />
      ) : (
        <div className="form">
          <p role="alert">{obstacle(verdict)}</p>
          <p className="actions">{cancel}</p>
        </div>
      )}
    </dialog>
  );
}

function obstacle(verdict: Verdict | null): string {
  if (!verdict) return "Checking…";
  if (verdict.failure) return `${verdict.failure.message} Your text is kept.`;
  const error = verdict.compiled.diagnostics.find(({ severity }) => severity === "error");
  if (error) return `First mend the error on line ${error.line ?? 1}: ${error.message}`;
  return "First add a map, under -- INIT FORT --.";
}

interface PublishFormProps extends PublishDialogProps {
  fortress: Fortress;
  cancel: React.ReactNode;
}

function PublishForm({ verdict, fortress, parentId, onPublished, cancel }: PublishFormProps) {
  const [name, setName] = useState(fortress.name);
  const [notes, setNotes] = useState(fortress.notes);
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState("");

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    setSending(true);
    try {
      onPublished(await publish({ ...fortress, name, notes }, parentId));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setFailure(`${error.message} Nothing is lost.`);
      setSending(false);
    }
  }

  return (
    <form className="form" onSubmit={submit}>
      <label>
        Name
        <input
          value={name}
          placeholder="Untitled"
          maxLength={LIMITS.name}
          dir="auto"
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <label>
        Notes
        <textarea
          value={notes}
          placeholder="What happens here, or how to win"
          maxLength={LIMITS.notes}
          rows={4}
          dir="auto"
          onChange={({ target }) => setNotes(target.value)}
        />
      </label>
      <p className="muted small">
        Anyone will be able to play and remix it. It is credited to <b>dork</b>, the name that all
        signed-out makers share.
        {/^\s*\/\//m.test(verdict?.text ?? "") && " Lines that start with // are left out."}
      </p>
      {failure && (
        <p role="alert" data-severity="error">
          {failure}
        </p>
      )}
      <p className="actions">
        {cancel}
        <button type="submit" className="button primary" disabled={sending}>
          Publish
        </button>
      </p>
    </form>
  );
}
