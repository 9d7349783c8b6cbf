import { type FormEvent, useEffect, useRef, useState } from "react";
import { postComment } from "../../api/comments";
import type { ApiError } from "../../api/http";
import type { PostedComment } from "../../api/types";
import { required } from "../../model/required";
import { Button } from "../../ui/controls/Button";
import { Check } from "../../ui/controls/Check";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useAccount } from "../../ui/hooks/useAccount";
import type { Playback } from "../playback/playback";
import type { FortressAddress } from "../sharing/address";
import { momentOf } from "../sharing/moment";
import { replayIn, spellReplay } from "../timeline/replay";
import {
  COMMENT_POSTED,
  dropCommentOn,
  keepCommentOn,
  type UnsentComment,
  unsentCommentOn,
} from "./unsentComment";
import "./commenting.css";

// As on the server.
const LONGEST_COMMENT = 1000;
const LONGEST_REPLAY = 10_000;

interface CommentDialogProps {
  playback: Playback;
  address: FortressAddress;
  onClose: () => void;
}

/** A comment from where the player is, with that moment attached. */
export function CommentDialog({ playback, address, onClose }: CommentDialogProps) {
  const id = required(address.id);
  const [posted, setPosted] = useState<PostedComment | null>(null);
  const [first] = useState(() => firstComment(playback, address));
  return (
    <Dialog title="Comment" className="commenting" onClose={onClose}>
      {posted ? (
        <Posted id={id} comment={posted} onClose={onClose} />
      ) : (
        <CommentForm id={id} first={first} onPosted={setPosted} />
      )}
    </Dialog>
  );
}

/** Kept words come back. Their moment does only after a sign-in, since else the run has gone on. */
function firstComment(playback: Playback, address: FortressAddress): UnsentComment {
  const revision = required(address.revision);
  const replay = spellReplay(momentOf(playback, address).replay);
  const kept = unsentCommentOn(required(address.id));
  const fresh = { text: kept.text ?? "", replay, revision, attaches: true };
  return { ...fresh, ...(kept.awaitsSignIn && kept), awaitsSignIn: false };
}

interface CommentFormProps {
  id: string;
  first: UnsentComment;
  onPosted: (comment: PostedComment) => void;
}

function CommentForm({ id, first, onPosted }: CommentFormProps) {
  const [comment, setComment] = useState(first);
  const [isStored, setIsStored] = useState(true);
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState<ApiError | null>(null);
  const [refusals, setRefusals] = useState(0);
  const account = useAccount(refusals);
  useEffect(() => setIsStored(keepCommentOn(id, comment)), [id, comment]);
  const { text, replay, revision, attaches } = comment;
  const fits = replay.length <= LONGEST_REPLAY;

  async function send(event: FormEvent) {
    event.preventDefault();
    if (sending) return;
    setSending(true);
    setFailure(null);
    try {
      onPosted(await postComment(id, text, attaches && fits ? replay : null, revision));
      dropCommentOn(id);
      dispatchEvent(new Event(COMMENT_POSTED));
    } catch (error) {
      setFailure(error as ApiError);
      setRefusals(refusals + 1);
    }
    setSending(false);
  }

  return (
    <form className="form small" aria-busy={sending} onSubmit={send}>
      <label className="field">
        Your comment, in up to {LONGEST_COMMENT.toLocaleString("en")} characters
        <textarea
          data-first
          required
          dir="auto"
          rows={4}
          maxLength={LONGEST_COMMENT}
          readOnly={sending}
          value={text}
          onChange={({ target }) => setComment({ ...comment, text: target.value })}
        />
      </label>
      {fits ? (
        <Check
          label={`Attach this moment: ${describe(replay)}`}
          meaning="Whoever reads your comment can watch your run up to here"
          checked={attaches}
          onChange={(checked) => setComment({ ...comment, attaches: checked })}
        />
      ) : (
        <p className="muted">This run is too long to attach.</p>
      )}
      {failure && (
        <p role="alert" data-severity="error">
          {failure.message}
        </p>
      )}
      {account === null && (
        <p className="muted">
          Comments need an account. Your words and this moment will wait here.
        </p>
      )}
      <div className="actions">
        {account === null ? (
          // With no storage, only this tab holds the words, so it must stay.
          <a
            className="button primary"
            href="/sign-in"
            data-comes-back={isStored || undefined}
            target={isStored ? undefined : "_blank"}
            onClick={() => keepCommentOn(id, { ...comment, awaitsSignIn: isStored })}
          >
            Sign in to post it
          </a>
        ) : (
          <button type="submit" className="button primary">
            Post
          </button>
        )}
      </div>
    </form>
  );
}

interface PostedProps {
  id: string;
  comment: PostedComment;
  onClose: () => void;
}

function Posted({ id, comment, onClose }: PostedProps) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div className="form small">
      <p role="status">
        {comment.review === "shown"
          ? "Your comment is posted."
          : "Your comment will show once a moderator lets it through."}{" "}
        <a href={`/f/${id}/comments`}>See the comments</a>
      </p>
      <div className="actions">
        <Button ref={button} onClick={onClose}>
          Done
        </Button>
      </div>
    </div>
  );
}

function describe(fragment: string): string {
  const replay = replayIn(fragment);
  return `level ${replay?.run.level}, tick ${replay?.tick}`;
}
