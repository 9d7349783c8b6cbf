import { type ReactNode, useEffect, useState } from "react";
import { makeOfflinePage } from "../../api/client";
import type { Look } from "../../board/tiles";
import { titleOf } from "../../model/wording";
import { SAFE_LINK_LENGTH } from "../../ui/browser/links";
import { gather } from "../../ui/browser/saving";
import { CopyField } from "../../ui/controls/CopyField";
import { SaveButton } from "../../ui/controls/SaveButton";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useSpeed } from "../controls/useSpeed";
import { replayOf } from "../playback/links";
import type { Playback } from "../playback/playback";
import { isHinted } from "../scores/hinted";
import { spellReplay } from "../timeline/replay";
import type { FortressAddress } from "./address";
import { gifOf, MOST_FRAMES } from "./gif";
import { commandFor } from "./records";
import "./sharing.css";

interface ShareDialogProps {
  playback: Playback;
  address: FortressAddress;
  look: Look;
  onClose: () => void;
}

export function ShareDialog({ playback, address, look, onClose }: ShareDialogProps) {
  const { timeline, program } = playback;
  const { fortress } = program;
  const { speed } = useSpeed(playback.program.fortress);
  const [replay] = useState(() => {
    const shared = replayOf(playback);
    return { ...shared, hinted: shared.run.keys.length > 0 && isHinted(program) };
  });
  const [link, setLink] = useState("");
  useEffect(() => {
    void address.link(spellReplay(replay)).then(setLink);
  }, [address, replay]);
  const title = titleOf(fortress);
  const file = address.id ? (
    <a href={`/api/v1/fortresses/${address.id}/text`}>this fortress's file</a>
  ) : (
    "the download under Share"
  );
  const inGif = replay.tick < MOST_FRAMES ? "the run so far" : `the last ${MOST_FRAMES} ticks`;

  return (
    <Dialog title="Share" className="share-run" onClose={onClose}>
      <section className="form small" aria-label="This run">
        <h3>This run</h3>
        <Way about={`A replay link opens this run, paused at tick ${replay.tick}.`}>
          <CopyField label="Replay link" text={link} main />
          {link.length >= SAFE_LINK_LENGTH && (
            <p className="notice">
              At {link.length.toLocaleString("en")} characters, some apps will cut it off.
              {!address.id && " A published fortress has shorter links."}
            </p>
          )}
        </Way>
        {replay.run.settings.length === 0 && (
          <Way about={<>This command repeats the run in a terminal. FILE is {file}:</>}>
            <CopyField label="Command" text={commandFor(replay, program.playable)} />
          </Way>
        )}
        <Way about={`A GIF shows ${inGif}.`}>
          <p className="actions">
            <SaveButton
              fileName={`${title}.gif`}
              make={(signal) => gather(gifOf(timeline, replay.tick, look, speed), signal)}
            >
              Save a GIF
            </SaveButton>
          </p>
        </Way>
      </section>
      <section className="form small" aria-label="The game">
        <h3>The game, without this run</h3>
        <Way about="The game as one HTML file. To upload it to itch.io, name it index.html.">
          <p className="actions">
            {address.id ? (
              <a className="button" href={`/f/${address.id}/offline.html`} download>
                Save the offline game
              </a>
            ) : (
              <SaveButton
                fileName={`${title}.html`}
                make={(signal) => makeOfflinePage(fortress, signal)}
              >
                Save the offline game
              </SaveButton>
            )}
          </p>
        </Way>
        {address.id && (
          <Way about="To play it in a page of your own:">
            <CopyField label="Embed code" text={embedCode(address.id, title)} />
          </Way>
        )}
      </section>
    </Dialog>
  );
}

function Way({ about, children }: { about: ReactNode; children: ReactNode }) {
  return (
    <div className="field">
      <p className="muted">{about}</p>
      {children}
    </div>
  );
}

function embedCode(id: string, title: string): string {
  const src = `${location.origin}/f/${id}/embed`;
  const frame = document.createElement("iframe");
  // The browser escapes the title. Some leave angle brackets, which are safe within quotes.
  return Object.assign(frame, { src, title, width: 640, height: 560 }).outerHTML;
}
