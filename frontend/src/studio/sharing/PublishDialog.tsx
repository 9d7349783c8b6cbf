import { type SubmitEvent, useState } from "react";
import { fetchAccount, publish } from "../../api/client";
import { ApiError } from "../../api/http";
import { newId } from "../../drafts/marks";
import { tidy } from "../../model/characters";
import { LIMITS, RANDOM_SEED } from "../../model/vocabulary";
import { nameForCopy } from "../../model/wording";
import { readStored, writeStored } from "../../ui/browser/storage";
import { Button } from "../../ui/controls/Button";
import { Check } from "../../ui/controls/Check";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useServerReturn } from "../../ui/hooks/useServerReturn";
import { useLeftOut } from "../checks/useLeftOut";
import type { Published } from "../draft/draft";
import { commentsIn } from "../draft/effects";
import { useDraftEditor, useFortress } from "../draft/hooks";
import { leaveFor } from "../draft/leaving";
import { hasWayToWin, isGame } from "../levels/questions";
import { TagsField } from "../widgets/TagsField";
import { AuthorCredit } from "./AuthorCredit";
import { LeftOutText } from "./LeftOutText";
import { SolverVerdict } from "./SolverVerdict";
import { useAuthor } from "./useAuthor";
import { useParent } from "./useParent";

const UNAUTHORIZED = 401;
const SIGN_IN_CHANGED = "Nothing was published, since your sign-in had changed.";

export interface PublishingProps {
  /** The maker has asked to publish it unlisted. */
  unlisted: boolean;
  terms: string;
  held: boolean;
  onClose: () => void;
}

interface PublishDialogProps extends PublishingProps {
  /** Why it cannot be an update, though the draft has been published before. */
  whyNew: string | undefined;
  onUpdate: (target: Published) => void;
}

export function PublishDialog(props: PublishDialogProps) {
  const draftEditor = useDraftEditor();
  const fortress = useFortress();
  const { checking, reason: leftOut } = useLeftOut();
  const { parent, name: parentName, author: parentAuthor, keptBack } = useParent();
  const author = useAuthor();
  const [entered, setEntered] = useState<{ name?: string; notes?: string; listed?: boolean }>(() =>
    props.unlisted || readStored("unlisted").draft === draftEditor.state.id
      ? { listed: false }
      : {},
  );
  const [key] = useState(newId);
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState("");
  useServerReturn(failure, () => setFailure(""));

  // Under its parent's very name, a remix could not be told from it in the gallery.
  const suggested =
    fortress.name === parent?.name ? nameForCopy(fortress.name, "remix") : fortress.name;
  const { name = suggested, notes = fortress.notes, listed = keptBack === false } = entered;
  const known = !checking && keptBack !== undefined && author.username !== undefined;
  // A draft from before there were updates knows its own fortress only as its parent.
  const own = parentAuthor === author.username ? parent : null;
  const { published } = draftEditor.state;
  const updatable = !props.whyNew && (published?.id === parent?.id ? published : own);

  async function send() {
    const { username = null } = author;
    // The server holds a request to its named author, but work that is signed out names none.
    if (username === null && (await fetchAccount()))
      throw new ApiError(SIGN_IN_CHANGED, false, UNAUTHORIZED);
    return publish({ ...fortress, name, notes }, parent, listed, username, key);
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    setSending(true);
    try {
      const receipt = await send();
      draftEditor.set({ name: receipt.name, notes: tidy(notes), parent: listed ? receipt.id : "" });
      const published = { id: receipt.id, revision: 1 };
      draftEditor.keep({ parent: { ...published, name: receipt.name }, published });
      props.onClose();
      leaveFor(`/f/${receipt.id}`);
    } catch (refusal) {
      if (!(refusal instanceof ApiError)) throw refusal;
      const changed = refusal.status === UNAUTHORIZED;
      if (changed) author.askAgain();
      setFailure(`${changed ? SIGN_IN_CHANGED : refusal.message} Your draft is kept.`);
      setSending(false);
    }
  }

  function keepEntered() {
    draftEditor.set({ name: tidy(entered.name ?? fortress.name), notes: tidy(notes) });
    if (entered.listed === false) writeStored("unlisted", { draft: draftEditor.state.id });
  }

  return (
    <Dialog title="Publish" onClose={props.onClose}>
      <form className="form" onSubmit={submit}>
        {props.whyNew && (
          <p role="alert" className="notice small">
            {props.whyNew} So this publishes a new one.
          </p>
        )}
        <LeftOutText reason={leftOut} />
        <label className="field">
          Name
          <input
            value={name}
            placeholder="Untitled"
            maxLength={LIMITS.name}
            dir="auto"
            data-first
            onChange={({ target }) => setEntered({ ...entered, name: target.value })}
          />
        </label>
        <label className="field">
          Notes
          <textarea
            value={notes}
            placeholder="What happens here, or how to win"
            maxLength={LIMITS.notes}
            rows={4}
            dir="auto"
            onChange={({ target }) => setEntered({ ...entered, notes: target.value })}
          />
        </label>
        <TagsField />
        <Check
          label="List it in the gallery"
          meaning="Otherwise only people with its link can find it"
          checked={listed}
          onChange={(listed) => setEntered({ ...entered, listed })}
        />
        <p className="muted small">
          {listed ? "Anyone" : "Anyone with its link"} can play and remix it
          {commentsIn(fortress).length > 0 && ", and read its comments"}
          {props.held && ", once a moderator has approved it"}. {listed && props.terms}
        </p>
        {parentName && (
          <p className="muted small">
            It is a remix of <bdi>{parentName}</bdi>
            {keptBack && ", which is not in the gallery"}.{" "}
            {updatable && (
              <Button className="link" onClick={() => props.onUpdate(updatable)}>
                Update that instead
              </Button>
            )}
          </p>
        )}
        <AuthorCredit author={author} onSignIn={keepEntered} />
        <SolverVerdict fortress={fortress} />
        {isGame(fortress) && hasWayToWin(fortress) && fortress.seed === RANDOM_SEED && (
          <p className="muted small">
            It has a new seed for each run, so it will have no leaderboard. To have one, fix the
            seed under More settings in the Fortress tab.
          </p>
        )}
        {failure && (
          <p role="alert" data-severity="error">
            {failure}
          </p>
        )}
        <p className="actions">
          <Button onClick={props.onClose}>Keep editing</Button>
          <button
            type="submit"
            className="button primary"
            disabled={sending || !known || author.lapsed !== null}
          >
            {leftOut ? "Publish without it" : "Publish"}
          </button>
        </p>
      </form>
    </Dialog>
  );
}
