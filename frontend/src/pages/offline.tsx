import type { Fortress } from "../api/types";
import { Atlas } from "../atlas/Atlas";
import type { Archive } from "../atlas/elites";
import { Program } from "../engine/program";
import { Playback } from "../player/playback/playback";
import { StandalonePlayer } from "../player/StandalonePlayer";
import { keepRuns } from "../player/storage/resuming";
import "../styles/offline.css";
import { prefersReducedMotion } from "../ui/browser/motion";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { mount } from "./mount";

mount((data: { fortress: Fortress } | { atlas: Archive }) => {
  if ("atlas" in data) return <Atlas archive={data.atlas} />;
  const playback = new Playback(new Program(data.fortress), { paused: prefersReducedMotion() });
  keepRuns(playback);
  return (
    <ErrorBoundary name="The player">
      <StandalonePlayer playback={playback} whyNoScore="an offline game has no leaderboard" />
    </ErrorBoundary>
  );
});
