import { useEffect, useRef, useState } from "react";
import type { Compiled } from "../api/types";
import { Program } from "../engine/program";
import { Playback } from "../player/playback";

/** A run of the last version that could run. It restarts only when the fortress itself changes. */
export function useLivePlayback(compiled: Compiled | undefined): Playback | null {
  const [playback, setPlayback] = useState<Playback | null>(null);
  const running = useRef<string | null>(null);
  useEffect(() => {
    if (!compiled?.fortress?.map.length || compiled.text === running.current) return;
    running.current = compiled.text;
    const program = new Program(compiled.fortress);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (playback) playback.load(program);
    else setPlayback(new Playback(program, still));
  }, [compiled, playback]);
  return playback;
}
