import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import { Player } from "../player/Player";
import { Playback } from "../player/playback/playback";
import type { FortressAddress } from "../player/sharing/address";
import { storedSeed } from "../player/storage/preferences";
import { keepRuns } from "../player/storage/resuming";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { mount } from "./mount";
import { notePlay } from "./plays";

mount(({ fortress, id }: { fortress: Fortress; id: string }) => {
  const playback = new Playback(new Program(fortress), { seed: storedSeed(id) });
  const address: FortressAddress = {
    id,
    link: async (replay) => `${location.origin}/f/${id}/play#${replay}`,
  };
  notePlay(id);
  keepRuns(playback);
  return (
    <ErrorBoundary name="The player">
      <Player playback={playback} address={address} />
    </ErrorBoundary>
  );
});
