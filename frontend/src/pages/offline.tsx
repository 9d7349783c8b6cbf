import type { Fortress } from "../api/types";
import { Atlas } from "../atlas/Atlas";
import type { Archive } from "../atlas/elites";
import { Program } from "../engine/program";
import { LonePlayer } from "../player/LonePlayer";
import { keepRuns } from "../player/resuming";
import { Playback } from "../player/run/playback";
import "../styles/offline.css";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { prefersStillness } from "../ui/motion";
import { mount } from "./mount";

mount((data: { fortress: Fortress } | { atlas: Archive }) => {
  if ("atlas" in data) return <Atlas archive={data.atlas} />;
  const playback = new Playback(new Program(data.fortress), prefersStillness());
  keepRuns(playback);
  return (
    <ErrorBoundary name="The player">
      <LonePlayer playback={playback} whyNoScore="an offline game has no leaderboard" />
    </ErrorBoundary>
  );
});
