import { useMemo } from "react";
import { useLook } from "../../board/useLook";
import type { Playback } from "../../player/playback/playback";
import type { FortressAddress } from "../../player/sharing/address";
import { FileRow } from "../../player/sharing/Files";
import { ShareDialog } from "../../player/sharing/ShareDialog";
import { Button } from "../../ui/controls/Button";
import { Isolated } from "../../ui/Isolated";
import { useLeftOut } from "../checks/useLeftOut";
import { useFortress, useTyped } from "../draft/hooks";
import { linkFor } from "../formats/link";
import { DownloadButton } from "./DownloadButton";

interface ShareDraftDialogProps {
  /** The live board's. */
  playback: Playback;
  onUnlisted: () => void;
  onClose: () => void;
}

/** The player's Share menu, with what only a draft needs. */
export function ShareDraftDialog({ playback, onUnlisted, onClose }: ShareDraftDialogProps) {
  const fortress = useFortress();
  const diverged = useTyped()?.standing === "diverged";
  const { checking, reason } = useLeftOut();
  const address = useMemo<FortressAddress>(
    () => ({ id: null, link: async (fragment) => (checking ? "" : linkFor(fortress, fragment)) }),
    [fortress, checking],
  );
  const notice = reason && (
    <p role="alert" className="notice">
      <Isolated text={reason} /> Download gives the text as you typed it. All else here carries the
      version on the board.
    </p>
  );
  const shortening = (
    <>
      For a shorter link,{" "}
      <Button className="link" onClick={onUnlisted}>
        publish it unlisted
      </Button>
      .
    </>
  );
  const files = (
    <>
      <FileRow about="As text">
        <DownloadButton className="button" />
      </FileRow>
      {diverged && (
        <FileRow about="Without what you typed">
          <DownloadButton className="button" ofBoard />
        </FileRow>
      )}
    </>
  );
  return (
    <ShareDialog
      playback={playback}
      address={address}
      look={useLook(fortress.font)}
      notice={notice}
      shortening={shortening}
      files={files}
      onClose={onClose}
    />
  );
}
