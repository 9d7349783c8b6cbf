import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import type { Run } from "../engine/run";
import { followLevelInAddress } from "../player/levels/levelAddress";
import { countLevels } from "../player/levels/levelCounter";
import { Player } from "../player/Player";
import { followLink } from "../player/playback/links";
import { Playback } from "../player/playback/playback";
import type { FortressAddress } from "../player/sharing/address";
import { storedSeed } from "../player/storage/preferences";
import { Progress } from "../player/storage/progress";
import { keepRuns } from "../player/storage/resuming";
import { spellReplay } from "../player/timeline/replay";
import type { Venue } from "../player/venue";
import { prefersReducedMotion } from "../ui/browser/motion";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { addressOf, type Published } from "./published";

export function publishedPlayer(venue: Venue, published: Published) {
  const { fortress, id, revision, levels } = published;
  const address = addressOf(published);
  const playback = playbackOf(fortress, address);
  if (levels) countLevels(playback, { id, revision, levels });
  return playerOf(playback, venue, address);
}

export function offlinePlayer(fortress: Fortress) {
  const [page] = location.href.split("#");
  const link = async (fragment: string) => `${page}${fragment && `#${fragment}`}`;
  const address = { id: null, link };
  return playerOf(playbackOf(fortress, address), "file", address);
}

/** It keeps nothing in the browser, and has no address. With a tick, it opens paused there. */
export function notebookPlayer(fortress: Fortress, run: Run, tick: number | null) {
  const playback = new Playback(new Program(fortress, run.level));
  followLink(playback, spellReplay({ run, tick: tick ?? 0 }));
  const starts = tick === null && !playback.program.playable && !prefersReducedMotion();
  if (starts && playback.transport.paused) playback.transport.toggle();
  return playerOf(playback, "notebook", { id: null, link: async () => "" });
}

/** At the level that its player had come to, unless the address names another. */
function playbackOf(fortress: Fortress, { id, levels }: FortressAddress): Playback {
  const program = new Program(fortress, new Progress(fortress, { id, levels }).nextLevel);
  const playback = new Playback(program, {
    paused: !program.playable && prefersReducedMotion(),
    seed: id === null ? null : storedSeed(id),
  });
  keepRuns(playback);
  followLevelInAddress(playback);
  return playback;
}

function playerOf(playback: Playback, venue: Venue, address: FortressAddress) {
  return (
    <ErrorBoundary name="The player">
      <Player playback={playback} venue={venue} address={address} />
    </ErrorBoundary>
  );
}
