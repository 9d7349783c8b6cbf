import { useState } from "react";
import type { AccountDrafts } from "../../drafts/accountDrafts";
import { saveDraftsFile } from "../../drafts/draftsFile";
import { nameOf, recordIn } from "../../drafts/records";
import { counted } from "../../model/wording";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/dialogs/Dialog";
import { signInAddress } from "../signIn";

interface UnsentDialogProps {
  drafts: AccountDrafts;
  ids: readonly string[];
  onAnswer: (goesOn: boolean) => void;
}

export function UnsentDialog({ drafts, ids, onAnswer }: UnsentDialogProps) {
  const [isDownloaded, setDownloaded] = useState(false);
  const unsent = ids.map((id) => ({ id, stored: drafts.device.stored(id) ?? "" }));
  const them = ids.length === 1 ? "it" : "them";

  function reasonFor(id: string): string {
    const state = drafts.stateOf(id);
    if ("why" in state) return state.why;
    return state.kind === "saving" ? "It is still being changed." : "It is damaged.";
  }

  function download() {
    saveDraftsFile(unsent);
    setDownloaded(true);
  }

  return (
    <Dialog
      title={`${counted(ids.length, "draft is", "drafts are")} only on this device`}
      onClose={() => onAnswer(false)}
    >
      <div className="form">
        <ul className="rows small">
          {unsent.map(({ id, stored }) => (
            <li key={id}>
              <bdi>{nameOf(recordIn(stored))}</bdi>
              <span className="muted">{reasonFor(id)}</span>
            </li>
          ))}
        </ul>
        <p role="status">
          {isDownloaded
            ? `Take the file with you. In the studio, Drafts can reopen ${them} from it.`
            : `Going on would erase the latest changes. Download ${them} first, or stay.`}{" "}
          {drafts.isSignedOut && <a href={signInAddress()}>Sign in again to send {them}.</a>}
        </p>
        <p className="actions">
          <Button data-first onClick={() => onAnswer(false)}>
            Stay
          </Button>
          <Button className={isDownloaded ? "button" : "button primary"} onClick={download}>
            Download {them}
          </Button>
          {isDownloaded && (
            <Button className="button danger" onClick={() => onAnswer(true)}>
              Erase {them} and go on
            </Button>
          )}
        </p>
      </div>
    </Dialog>
  );
}
