import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import { Playback } from "../player/playback/playback";
import { StandalonePlayer } from "../player/StandalonePlayer";
import { keepRuns } from "../player/storage/resuming";
import { prefersReducedMotion } from "../ui/browser/motion";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { mount } from "./mount";
import { notePlay } from "./plays";

mount(({ fortress, id }: { fortress: Fortress; id: string }) => {
  notePlay(id);
  const playback = new Playback(new Program(fortress), { paused: prefersReducedMotion() });
  keepRuns(playback);
  return (
    <ErrorBoundary name="The player">
      <StandalonePlayer playback={playback} whyNoScore="an embedded game has no leaderboard" />
    </ErrorBoundary>
  );
});
