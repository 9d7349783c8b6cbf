import { useEffect, useRef, useState } from "react";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useFortress } from "../draft/hooks";
import { DownloadButton } from "./DownloadButton";
import { fragmentFor, SAFE_LENGTH } from "./link";

export function ShareDialog({
  onUnlisted,
  onClose,
}: {
  onUnlisted: () => void;
  onClose: () => void;
}) {
  const fortress = useFortress();
  const [link, setLink] = useState("");
  const [outcome, setOutcome] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    void fragmentFor(fortress).then((fragment) => setLink(`${location.origin}/studio${fragment}`));
  }, [fortress]);

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied.");
    } catch {
      // There is no clipboard on plain HTTP, and a browser may refuse it anywhere.
      setOutcome("The link is selected: copy it yourself.");
    }
  }

  return (
    <Dialog title="Share this draft" onClose={onClose}>
      <div className="form">
        <p className="muted small">
          The link carries the fortress itself, as it is now. It needs no account, and nothing is
          stored on the site.
        </p>
        <input
          ref={field}
          aria-label="Link"
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        {link.length >= SAFE_LENGTH && (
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
          <span role="status" className="outcome small">
            {outcome}
          </span>
          <DownloadButton className="button" />
          <Button className="button primary" data-first onClick={copy}>
            Copy link
          </Button>
        </p>
      </div>
    </Dialog>
  );
}
