import { memo, useEffect, useState } from "react";
import { Program } from "../engine/program";
import { Player } from "../player/Player";
import { Playback } from "../player/playback";
import { useDesk } from "./draft/hooks";

/** A run of the draft, which starts again at each edit and never writes to it. */
export const LiveBoard = memo(function LiveBoard({ compact }: { compact: boolean }) {
  const desk = useDesk();
  const [playback] = useState(() => {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return new Playback(new Program(desk.fortress), still);
  });
  useEffect(() => {
    return desk.store.subscribe(() => {
      const { fortress } = playback.simulation.world.program;
      if (fortress !== desk.fortress) playback.load(new Program(desk.fortress));
    });
  }, [desk, playback]);
  return <Player playback={playback} compact={compact} />;
});
