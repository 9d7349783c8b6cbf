import { type ReactNode, useState, useSyncExternalStore } from "react";
import type { Look } from "../../board/tiles";
import { titleOf } from "../../model/wording";
import { CopyField } from "../../ui/controls/CopyField";
import { Dialog } from "../../ui/dialogs/Dialog";
import type { Playback } from "../playback/playback";
import { atRevision, type FortressAddress, ifPinned } from "./address";
import { Files } from "./Files";
import { Link } from "./Link";
import { type Moment, momentOf } from "./moment";
import { commandFor } from "./records";
import "./sharing.css";

interface ShareDialogProps {
  playback: Playback;
  address: FortressAddress;
  look: Look;
  /** Said first. */
  notice?: ReactNode;
  /** Said after a warning that the link is long. */
  shortening?: ReactNode;
  /** More rows for the list of files. */
  files?: ReactNode;
  /** Said just after the link. */
  afterLink?: ReactNode;
  onClose: () => void;
}

/** Every way to pass on a fortress or a run, for the player and the studio alike. */
export function ShareDialog(props: ShareDialogProps) {
  const { playback, address, look, notice, shortening, files, afterLink, onClose } = props;
  const moment = useMoment(playback, address);
  return (
    <Dialog title="Share" className="share" onClose={onClose}>
      <div className="form small">
        {notice}
        {address.pinned && (
          <p className="muted">
            All of these are of revision {address.revision}, which is not the latest.
          </p>
        )}
        <Link moment={moment} address={address} shortening={shortening} />
        {afterLink}
        <Files moment={moment} address={address} look={look}>
          {files}
        </Files>
        <details>
          <summary>Put it in your own page</summary>
          {address.id ? (
            <CopyField
              label="Embed code"
              text={embedCode(address, titleOf(playback.program.fortress))}
            />
          ) : (
            <p className="muted">
              Publish it first, listed or not. Its Share menu then has the code.
            </p>
          )}
        </details>
        <details>
          <summary>Repeat this run in a terminal</summary>
          <Command moment={moment} address={address} />
        </details>
      </div>
    </Dialog>
  );
}

/** It is renewed if the fortress changes, as a draft does when its typed text has been checked. */
function useMoment(playback: Playback, address: FortressAddress): Moment {
  const fortress = useSyncExternalStore(
    playback.changes.subscribe,
    () => playback.program.fortress,
  );
  const [moment, setMoment] = useState(() => momentOf(playback, address));
  if (moment.timeline.program.fortress !== fortress) setMoment(momentOf(playback, address));
  return moment;
}

function Command({ moment, address }: { moment: Moment; address: FortressAddress }) {
  const { replay, timeline } = moment;
  const { id, revision } = address;
  if (replay.run.settings.length > 0)
    return <p className="muted">A command cannot move a slider. Link to this moment instead.</p>;
  const file = id ? (
    <a href={atRevision(`/api/v1/fortresses/${id}/text`, revision)}>this fortress's file</a>
  ) : (
    "the file that Download gives"
  );
  return (
    <>
      <CopyField label="Command" text={commandFor(replay, timeline.program.playable)} />
      <p className="muted">FILE is {file}.</p>
    </>
  );
}

function embedCode(address: FortressAddress, title: string): string {
  const src = ifPinned(`${location.origin}/f/${address.id}/embed`, address);
  const frame = document.createElement("iframe");
  // Attributes, since many sites take styles out of what is pasted.
  const size = { width: "100%", height: 600, frameBorder: 0 };
  // The browser escapes the title. Some leave angle brackets, which are safe within quotes.
  return Object.assign(frame, { src, title, ...size, allow: "fullscreen; gamepad" }).outerHTML;
}
