import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import { LonePlayer } from "../player/LonePlayer";
import { keepRuns } from "../player/resuming";
import { Playback } from "../player/run/playback";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { prefersStillness } from "../ui/motion";
import { mount } from "./mount";
import { notePlay } from "./plays";

mount(({ fortress, id }: { fortress: Fortress; id: string }) => {
  notePlay(id);
  const playback = new Playback(new Program(fortress), prefersStillness());
  keepRuns(playback);
  return (
    <ErrorBoundary name="The player">
      <LonePlayer playback={playback} whyNoScore="an embedded game takes none" />
    </ErrorBoundary>
  );
});
