import { useCallback, useReducer, useState } from "react";
import type { Fortress } from "../../api/types";
import type { ListedDraft } from "../../drafts/accountDrafts";
import { newId } from "../../drafts/marks";
import { counted, nameForCopy, titleOf } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { useAnswer } from "../../ui/hooks/useAnswer";
import { changed, type Draft, newDraft } from "../draft/draft";
import { DraftStorage } from "../draft/draftStorage";
import { useAccountDrafts, useDraftEditor } from "../draft/hooks";
import { AllDraftsBar } from "./AllDraftsBar";
import { type DraftActions, DraftRow } from "./DraftRow";
import { claimAddress } from "./signedOutDrafts";
import { withTextApplied } from "./withTextApplied";

interface DraftListProps {
  starter: Fortress;
  onView: (view: "deleted" | ListedDraft) => void;
  onClose: () => void;
}

const SHOWN_AT_ONCE = 30;

export function DraftList({ starter, onView, onClose }: DraftListProps) {
  const draftEditor = useDraftEditor();
  const { storage } = draftEditor;
  const account = useAccountDrafts();
  const isListed = useAnswer(useCallback(async () => account?.refresh() ?? true, [account]));
  const [, redraw] = useReducer((count) => count + 1, 0);
  const [said, setSaid] = useState("");
  const [most, setMost] = useState(SHOWN_AT_ONCE);
  const drafts = account?.list() ?? storage.list();

  async function attempt(work: () => Promise<unknown>) {
    setSaid("");
    await work().catch(({ message }: Error) => setSaid(message));
    redraw();
  }

  async function latest(id: string): Promise<Draft> {
    const draft = (await storage.fetch(id))?.draft;
    if (!draft) throw new Error("That draft is damaged, or has been deleted.");
    return draft;
  }

  const actions: DraftActions = {
    open: (id) =>
      attempt(async () => {
        if (id !== draftEditor.state.id) draftEditor.open(await latest(id));
        onClose();
      }),
    rename: (id, name) =>
      attempt(async () => {
        if (id === draftEditor.state.id) draftEditor.set({ name });
        else storage.put(renamed(await withTextApplied(await latest(id)), name));
      }),
    copy: (id) =>
      attempt(async () => {
        const whole = await withTextApplied(await latest(id));
        const name = nameForCopy(titleOf(whole.fortress));
        storage.put({ ...renamed(whole, name), id: newId(), published: null });
      }),
    remove: (id) =>
      attempt(async () => {
        const open = id === draftEditor.state.id ? storage.find(id)?.draft : null;
        if (id === draftEditor.state.id) draftEditor.open(newDraft(starter));
        const isRefused = account?.stateOf(id).kind === "refused";
        await storage.remove(id).catch((failure) => {
          if (open) draftEditor.open(open);
          throw failure;
        });
        if (account && !isRefused)
          setSaid("It is deleted. Deleted drafts can bring it back for 30 days.");
      }),
    showStates: onView,
  };

  return (
    <div className="form">
      {account ? <WhereSignedIn isListed={isListed} /> : <WhereSignedOut />}
      <p className="chips small draft-tools">
        {account && (
          <Button className="chip" onClick={() => onView("deleted")}>
            Deleted drafts
          </Button>
        )}
        <AllDraftsBar storage={storage} isEmpty={drafts.length === 0} onChange={redraw} />
      </p>
      {said && (
        <p role="alert" className="notice small draft-outcome">
          {said}
        </p>
      )}
      <ul className="form">
        {drafts.slice(0, most).map((listed) => (
          <DraftRow key={listed.id} listed={listed} actions={actions} />
        ))}
        {drafts.length === 0 && isListed === true && (
          <li className="muted">None yet. Change anything, and it saves itself here.</li>
        )}
      </ul>
      {drafts.length > most && (
        <Button onClick={() => setMost(most + SHOWN_AT_ONCE)}>Older drafts</Button>
      )}
    </div>
  );
}

function WhereSignedOut() {
  return (
    <p className="muted small">
      They are only here, where anyone who uses this browser can open them. It may erase them, as
      Safari does after a week away.{" "}
      <a href="/sign-in" data-comes-back>
        Sign in
      </a>{" "}
      to keep them in an account, or download them.
    </p>
  );
}

function WhereSignedIn({ isListed }: { isListed: unknown }) {
  const signedOut = new DraftStorage().list().length;
  return (
    <p className="muted small">
      {isListed === false
        ? "Your account cannot be reached, so this list may be incomplete."
        : "They are private, and follow you to wherever you sign in."}{" "}
      {signedOut > 0 && (
        <a href={claimAddress()}>
          This browser also has {counted(signedOut, "draft")} made signed out.
        </a>
      )}
    </p>
  );
}

function renamed(draft: Draft, name: string): Draft {
  return changed(draft, { ...draft.fortress, name });
}
