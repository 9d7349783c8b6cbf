import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import type { Home } from "../player/home";
import { Player } from "../player/Player";
import { recallSeed } from "../player/preferences";
import { keepRuns } from "../player/resuming";
import { Playback } from "../player/run/playback";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { mount } from "./mount";
import { notePlay } from "./plays";

mount(({ fortress, id }: { fortress: Fortress; id: string }) => {
  const playback = new Playback(new Program(fortress), false, recallSeed(id));
  const home: Home = { id, link: async (replay) => `${location.origin}/f/${id}/play#${replay}` };
  notePlay(id);
  keepRuns(playback);
  return (
    <ErrorBoundary name="The player">
      <Player playback={playback} home={home} />
    </ErrorBoundary>
  );
});
