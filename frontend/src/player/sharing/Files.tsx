import type { ReactNode } from "react";
import { fetchOfflinePage, makeOfflinePage } from "../../api/client";
import type { Look } from "../../board/tiles";
import { titleOf } from "../../model/wording";
import { gather } from "../../ui/browser/saving";
import { SaveButton } from "../../ui/controls/SaveButton";
import { useSpeed } from "../controls/useSpeed";
import { atRevision, type FortressAddress } from "./address";
import { gifOf, MOST_FRAMES } from "./gif";
import type { Moment } from "./moment";

interface FilesProps {
  moment: Moment;
  address: FortressAddress;
  look: Look;
  children?: ReactNode;
}

/** The run and the fortress as files to save. */
export function Files({ moment: { timeline, replay }, address, look, children }: FilesProps) {
  const { id, revision } = address;
  const { fortress } = timeline.program;
  const { speed } = useSpeed(fortress);
  const title = titleOf(fortress);
  const gif = (signal: AbortSignal) => gather(gifOf(timeline, replay.tick, look, speed), signal);
  const page = (signal: AbortSignal) =>
    id
      ? fetchOfflinePage(atRevision(`/f/${id}/offline.html`, revision), signal)
      : makeOfflinePage(fortress, signal);
  async function zip(signal: AbortSignal) {
    const [{ zipOfPage }, html] = await Promise.all([import("./zip"), page(signal)]);
    return zipOfPage(html);
  }
  return (
    <ul className="share-files" aria-label="Files">
      <FileRow about={replay.tick < MOST_FRAMES ? "This run" : `The last ${MOST_FRAMES} ticks`}>
        <SaveButton fileName={`${title}.gif`} make={gif}>
          Save a GIF
        </SaveButton>
      </FileRow>
      <FileRow about="One HTML file">
        <SaveButton fileName={`${title}.html`} make={page}>
          Save the offline game
        </SaveButton>
      </FileRow>
      <FileRow about="For itch.io">
        <SaveButton fileName={`${title}.zip`} make={zip}>
          Save a zip
        </SaveButton>
      </FileRow>
      {children}
    </ul>
  );
}

export function FileRow({ about, children }: { about: string; children: ReactNode }) {
  return (
    <li>
      {children}
      <span className="muted">{about}</span>
    </li>
  );
}
