import { useCallback, useState } from "react";
import { StartingMap } from "../../board/StartingMap";
import type { AccountDrafts, ListedDraft } from "../../drafts/accountDrafts";
import { newId } from "../../drafts/marks";
import type { StateSummary } from "../../drafts/server";
import { nameForCopy, titleOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { useAnswer } from "../../ui/hooks/useAnswer";
import { changed, type Draft, hasUnappliedText } from "../draft/draft";
import { useDraftEditor } from "../draft/hooks";
import { timeInWords } from "./DraftCard";

interface EarlierStatesProps {
  account: AccountDrafts;
  listed: ListedDraft;
  /** A state is open in the studio now. */
  onRestored: () => void;
}

export function EarlierStates(props: EarlierStatesProps) {
  const { account, listed } = props;
  const states = useAnswer(
    useCallback(() => account.send().then(() => account.states(listed.id)), [account, listed]),
  );
  const [shown, setShown] = useState<number | null>(null);
  return (
    <div className="form">
      <p className="muted small">
        Earlier states of <bdi>{listed.name}</bdi>. One is kept every two minutes while you edit,
        and Undo has those between. Restoring one keeps the present state here too.
      </p>
      {states === null && <p className="muted">Looking…</p>}
      {states instanceof Error && <p role="alert">{states.message}</p>}
      {Array.isArray(states) && (
        <ul className="states">
          {states.map((state) => (
            <li key={state.revision}>
              <Button
                className="link"
                aria-expanded={state.revision === shown}
                onClick={() => setShown(state.revision === shown ? null : state.revision)}
              >
                {timeInWords(state.updated_at, "medium")}
              </Button>{" "}
              {state.name !== listed.name && <bdi className="muted small">{state.name}</bdi>}
              {state.revision === shown && <State {...props} state={state} />}
            </li>
          ))}
          {states.length === 0 && <li>None yet.</li>}
        </ul>
      )}
    </div>
  );
}

function State({
  account,
  listed,
  state,
  onRestored,
}: EarlierStatesProps & { state: StateSummary }) {
  const draftEditor = useDraftEditor();
  const { storage } = draftEditor;
  const { id } = listed;
  const { revision } = state;
  const entry = useAnswer(
    useCallback(() => storage.fetchState(id, revision), [storage, id, revision]),
  );
  const [failure, setFailure] = useState("");
  if (entry === null) return <p className="muted small">Fetching it…</p>;
  if (entry instanceof Error) return <p role="alert">{entry.message}</p>;
  const { draft } = entry;
  if (!draft) return <p role="alert">It is damaged, or a newer release made it.</p>;
  const when = timeInWords(state.updated_at);

  function show(opened: Draft, message: string) {
    draftEditor.open(opened);
    draftEditor.notify({ message });
    onRestored();
  }

  async function restore() {
    try {
      await account.restore(id, revision);
      const restored = storage.find(id)?.draft;
      if (restored)
        show(restored, `It is as it was on ${when}. What it replaced is in its history.`);
    } catch (refusal) {
      setFailure((refusal as Error).message);
    }
  }

  function openCopy(original: Draft) {
    const name = nameForCopy(titleOf(original.fortress));
    const named = hasUnappliedText(original)
      ? original
      : changed(original, { ...original.fortress, name });
    const message = `This is a copy from ${when}. Change anything to keep it as a new draft.`;
    show({ ...named, id: newId(), published: null }, message);
  }

  return (
    <div className="draft">
      <span className="screen" aria-hidden="true">
        <StartingMap fortress={draft.fortress} />
      </span>
      <p className="small">
        <bdi>{draft.fortress.entities.map(({ name }) => name).join(", ") || "No entities"}</bdi>
        {hasUnappliedText(draft) && ", with text that is not on the board yet"}
      </p>
      <p className="chips small">
        <Button className="chip" data-once onClick={restore}>
          Restore
        </Button>
        <Button className="chip" data-once onClick={() => openCopy(draft)}>
          Open a copy
        </Button>
        <output data-severity="error">{failure}</output>
      </p>
    </div>
  );
}
