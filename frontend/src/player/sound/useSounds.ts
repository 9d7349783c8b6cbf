import { useEffect } from "react";
import { tryOrNull } from "../../ui/browser/storage";
import type { Playback } from "../playback/playback";
import { isSwitchedOn, listen, useMute } from "./audible";
import { Mixer } from "./mixer";

/** One for the page. */
let mixer: Mixer | null = null;

/** Play a run's sounds as its ticks are played. */
export function useSounds(playback: Playback): void {
  const { hasSounds } = playback.program;
  useEffect(() => {
    if (!hasSounds) return;
    const leaving = new AbortController();
    // Safari starts sound only from within a gesture, and a real-time tick is in none.
    for (const gesture of ["keydown", "pointerup", "click"]) {
      addEventListener(gesture, () => isSwitchedOn(playback) && wake(), leaving);
    }
    const stopListening = listen(playback, (name) => wake()?.play(name));
    const unsubscribe = useMute.subscribe(({ muted }) => muted && mixer?.hush());
    return () => {
      leaving.abort();
      stopListening();
      unsubscribe();
    };
  }, [playback, hasSounds]);
}

/** Null before the visitor's first gesture, and in a browser that has no sound. */
function wake(): Mixer | null {
  if (navigator.userActivation?.hasBeenActive === false) return null;
  mixer ??= tryOrNull(() => new Mixer(new AudioContext()));
  if (mixer?.context.state !== "running") mixer?.context.resume().catch(() => {});
  return mixer;
}
