import { useCallback } from "react";
import { SAFE_LINK_LENGTH } from "../../ui/browser/links";
import { Button } from "../../ui/controls/Button";
import { CopyField } from "../../ui/controls/CopyField";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useAnswer } from "../../ui/hooks/useAnswer";
import { Isolated } from "../../ui/Isolated";
import { useLeftOut } from "../checks/useLeftOut";
import { useFortress, useTyped } from "../draft/hooks";
import { linkFor } from "../formats/link";
import { DownloadButton } from "./DownloadButton";

export function ShareDialog({
  onUnlisted,
  onClose,
}: {
  onUnlisted: () => void;
  onClose: () => void;
}) {
  const fortress = useFortress();
  const diverged = useTyped()?.standing === "diverged";
  const { checking, reason } = useLeftOut();
  const made = useAnswer(useCallback(() => linkFor(fortress), [fortress]));
  const link = typeof made === "string" && !checking ? made : "";

  return (
    <Dialog title="Share this draft" onClose={onClose}>
      <div className="form">
        {reason && (
          <p role="alert" className="notice small">
            <Isolated text={reason} /> Download gives the text as you typed it.
          </p>
        )}
        <p className="muted small">
          {reason
            ? "The link leaves that text out, and carries the version on the board."
            : "The link carries the fortress itself, as it is now."}{" "}
          It needs no account, and nothing is stored on the site.
        </p>
        <CopyField label="Link" text={link} main />
        {link.length >= SAFE_LINK_LENGTH && (
          <p className="notice small">
            At {link.length.toLocaleString("en")} characters, some apps will cut it off. For a short
            link,{" "}
            <Button className="link" onClick={onUnlisted}>
              publish it unlisted
            </Button>
            .
          </p>
        )}
        <p className="actions">
          {diverged && <DownloadButton className="button" ofBoard />}
          <DownloadButton className="button" />
        </p>
      </div>
    </Dialog>
  );
}
