/** Which revision of a published fortress a page plays, and the links to it. */
import type { Fortress } from "../api/types";
import { namesExperiment } from "../player/playback/links";
import { atRevision, type FortressAddress } from "../player/sharing/address";
import { namesMoment } from "../player/timeline/replay";
import { pageData } from "./data";

/** What the server writes into the page. */
export interface Published {
  fortress: Fortress;
  id: string;
  revision: number;
  latest_revision: number;
  /** Null unless it is a game. */
  levels: string[] | null;
}

export function addressOf({ id, revision, latest_revision, levels }: Published): FortressAddress {
  const pinned = revision !== latest_revision;
  const page = `${location.origin}/f/${id}/play`;
  async function link(fragment: string) {
    const path =
      pinned || namesMoment(fragment) || namesExperiment(fragment)
        ? atRevision(page, revision)
        : page;
    return fragment ? `${path}#${fragment}` : path;
  }
  const takesComments = document.querySelector("#tool[data-takes-comments]") !== null;
  return { id, revision, pinned, levels, takesComments, link };
}

/**
 * Starts the page, unless its address has a replay of another revision. One that names none is of
 * the first, and only the browser can know, since no fragment reaches the server.
 */
export function startOnRightRevision(start: (published: Published) => void): void {
  const published = pageData<Published>();
  function leaveIfWrong(): boolean {
    const url = new URL(location.href);
    if (published.revision === 1 || url.searchParams.has("revision")) return false;
    if (!namesMoment(url.hash)) return false;
    url.searchParams.set("revision", "1");
    location.replace(url);
    return true;
  }
  if (leaveIfWrong()) return;
  // Ahead of the player's own listener, which would play the replay here.
  addEventListener("hashchange", (event) => {
    if (leaveIfWrong()) event.stopImmediatePropagation();
  });
  start(published);
}
