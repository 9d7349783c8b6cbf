import { type SubmitEvent, useState } from "react";
import { ApiError, publish } from "../../api/client";
import { tidy } from "../../model/characters";
import { LIMITS } from "../../model/vocabulary";
import { nameForCopy } from "../../model/wording";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Check } from "../../ui/Options";
import { useAccount } from "../../ui/useAccount";
import { useChecks } from "../checks/checks";
import { creditedParent, newId } from "../draft/draft";
import { useDesk, useFortress, useTyped } from "../draft/hooks";
import { leaveFor } from "../page";
import { Verdict } from "./Verdict";

export function PublishDialog(props: {
  listed: boolean;
  terms: string;
  held: boolean;
  onClose: () => void;
}) {
  const [desk, fortress, typed, { onText }] = [useDesk(), useFortress(), useTyped(), useChecks()];
  const parent = creditedParent(fortress, desk.state.parent);
  const [entered, setEntered] = useState<{ name?: string; notes?: string }>({});
  const [listed, setListed] = useState(props.listed);
  const [key] = useState(newId);
  const account = useAccount();
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState("");

  // Under its parent's very name, a remix could not be told from it in the gallery.
  const suggested =
    fortress.name === parent?.name ? nameForCopy(fortress.name, "remix") : fortress.name;
  const { name = suggested, notes = fortress.notes } = entered;
  const checking = typed?.standing === "ahead" && onText?.source !== typed.text;
  const leftOut = typed !== null && typed.standing !== "applied" && !checking;
  const error = onText?.compiled?.diagnostics.find(({ severity }) => severity === "error");

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    setSending(true);
    try {
      const receipt = await publish({ ...fortress, name, notes }, parent?.id ?? null, listed, key);
      desk.set({ name: receipt.name, notes: tidy(notes), parent: listed ? receipt.id : "" });
      desk.keep({ id: receipt.id, name: receipt.name });
      props.onClose();
      leaveFor(`/f/${receipt.id}`);
    } catch (refusal) {
      if (!(refusal instanceof ApiError)) throw refusal;
      setFailure(`${refusal.message} Your draft is kept.`);
      setSending(false);
    }
  }

  return (
    <Dialog title="Publish" onClose={props.onClose}>
      <form className="form" onSubmit={submit}>
        {leftOut && (
          <p role="alert" className="notice small">
            What you typed in the Text tab would be left out.{" "}
            {error &&
              `To include it, first mend the error on line ${error.line ?? 1}: ${error.message}`}
          </p>
        )}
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
        <Check
          label="List it in the gallery"
          meaning="Otherwise only its link leads to it"
          checked={listed}
          onChange={setListed}
        />
        <p className="muted small">
          {listed ? "Anyone" : "Anyone with its link"} can play and remix it
          {props.held && ", once a moderator has let it through"}. {listed && props.terms}
        </p>
        <p className="muted small">
          {account === null ? (
            <>
              It is credited to <b>dork</b>, the name that makers without an account share.{" "}
              <a href="/sign-in" data-comes-back>
                Sign in
              </a>{" "}
              to use your own.
            </>
          ) : (
            <>
              It is credited to <bdi>{account?.username}</bdi>.
            </>
          )}{" "}
          {parent && (
            <>
              It is a remix of <bdi>{parent.name}</bdi>.
            </>
          )}
        </p>
        <Verdict fortress={fortress} />
        {failure && (
          <p role="alert" data-severity="error">
            {failure}
          </p>
        )}
        <p className="actions">
          <Button onClick={props.onClose}>Keep editing</Button>
          <button type="submit" className="button primary" disabled={sending || checking}>
            {leftOut ? "Publish without it" : "Publish"}
          </button>
        </p>
      </form>
    </Dialog>
  );
}
