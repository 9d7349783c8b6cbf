import { useSyncExternalStore } from "react";
import { WayBack } from "./controls/WayBack";
import { NoScore } from "./NoScore";
import type { Playback } from "./run/playback";
import { SmallPlayer } from "./SmallPlayer";

/** A game away from the site, in another's page or in a file, which takes no scores. */
export function LonePlayer({ playback, whyNoScore }: { playback: Playback; whyNoScore: string }) {
  useSyncExternalStore(playback.subscribe, playback.getRevision);
  const reward = playback.program.playable && <NoScore why={whyNoScore} />;
  return (
    <SmallPlayer playback={playback} reward={reward}>
      <WayBack playback={playback} />
    </SmallPlayer>
  );
}
