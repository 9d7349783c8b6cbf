import { useSyncExternalStore } from "react";
import { EarlierRunButton } from "./controls/EarlierRunButton";
import type { Playback } from "./playback/playback";
import { SmallPlayer } from "./SmallPlayer";
import { NoScore } from "./scores/NoScore";

/** A game away from the site, in another's page or in a file, which takes no scores. */
export function StandalonePlayer({
  playback,
  whyNoScore,
}: {
  playback: Playback;
  whyNoScore: string;
}) {
  useSyncExternalStore(playback.changes.subscribe, playback.changes.getRevision);
  const reward = playback.program.playable && <NoScore why={whyNoScore} />;
  return (
    <SmallPlayer playback={playback} reward={reward}>
      <EarlierRunButton playback={playback} />
    </SmallPlayer>
  );
}
