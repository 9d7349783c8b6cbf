import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import { followLevelInAddress } from "../player/levels/levelAddress";
import { Player } from "../player/Player";
import { Playback } from "../player/playback/playback";
import type { FortressAddress } from "../player/sharing/address";
import { storedSeed } from "../player/storage/preferences";
import { Progress } from "../player/storage/progress";
import { keepRuns } from "../player/storage/resuming";
import type { Venue } from "../player/venue";
import { prefersReducedMotion } from "../ui/browser/motion";
import { ErrorBoundary } from "../ui/ErrorBoundary";

export interface Published {
  fortress: Fortress;
  id: string;
}

/** The player of a page that has one fortress, at the first level that is still to be won. */
export function playerFor(venue: Venue, fortress: Fortress, id: string | null) {
  const program = new Program(fortress, new Progress(fortress).firstUnwon ?? 1);
  const playback = new Playback(program, {
    paused: !program.playable && prefersReducedMotion(),
    seed: id === null ? null : storedSeed(id),
  });
  const page = id === null ? location.href.split("#")[0] : `${location.origin}/f/${id}/play`;
  const address: FortressAddress = { id, link: async (place) => `${page}${place && `#${place}`}` };
  keepRuns(playback);
  followLevelInAddress(playback);
  return (
    <ErrorBoundary name="The player">
      <Player playback={playback} venue={venue} address={address} />
    </ErrorBoundary>
  );
}
