import { memo, useEffect, useState } from "react";
import { Program } from "../engine/program";
import type { Home } from "../player/home";
import { Player } from "../player/Player";
import { Playback } from "../player/run/playback";
import { SmallPlayer } from "../player/SmallPlayer";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { prefersStillness } from "../ui/motion";
import { useDesk } from "./draft/hooks";
import { linkFor } from "./sharing/link";
import { noteFeats } from "./tutorial/progress";

/** A run of the draft, which starts again at each edit and never writes to it. */
export const LiveBoard = memo(function LiveBoard({ compact }: { compact: boolean }) {
  const desk = useDesk();
  const [playback] = useState(() => new Playback(new Program(desk.fortress), prefersStillness()));
  const [home] = useState<Home>(() => ({
    id: null,
    link: async (replay) => `${await linkFor(desk.fortress)}&${replay}`,
  }));
  useEffect(() => {
    return desk.store.subscribe(({ opening, fragment }, before) => {
      if (playback.program.fortress !== desk.fortress) playback.load(new Program(desk.fortress));
      if (opening === before.opening) return;
      playback.reset(null);
      playback.left = [];
      playback.follow(fragment);
    });
  }, [desk, playback]);
  useEffect(() => playback.subscribe(() => noteFeats(desk.state.id, playback)), [desk, playback]);
  return (
    <ErrorBoundary key={String(compact)} name="The board">
      {compact ? (
        <SmallPlayer playback={playback} compact />
      ) : (
        <Player playback={playback} home={home} />
      )}
    </ErrorBoundary>
  );
});
