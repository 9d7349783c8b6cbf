import { useEffect, useState } from "react";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { SAFE_LINK_LENGTH } from "../../ui/links";
import { useFortress } from "../draft/hooks";
import { DownloadButton } from "./DownloadButton";
import { linkFor } from "./link";

export function ShareDialog({
  onUnlisted,
  onClose,
}: {
  onUnlisted: () => void;
  onClose: () => void;
}) {
  const fortress = useFortress();
  const [link, setLink] = useState("");
  useEffect(() => {
    void linkFor(fortress).then(setLink);
  }, [fortress]);

  return (
    <Dialog title="Share this draft" onClose={onClose}>
      <div className="form">
        <p className="muted small">
          The link carries the fortress itself, as it is now. It needs no account, and nothing is
          stored on the site.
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
          <DownloadButton className="button" />
        </p>
      </div>
    </Dialog>
  );
}
