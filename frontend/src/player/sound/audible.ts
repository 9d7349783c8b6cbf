/** Who wants to hear what. */
import { create } from "zustand";
import type { RunState } from "../../engine/runState";
import { persistentStore } from "../../ui/browser/storage";
import type { Playback } from "../playback/playback";

export const useMute = persistentStore("sound", { muted: false }, { muted: [true, false] });
/** The run on this page whose sound was last switched on by its button. */
export const useAsked = create<{ playback: Playback | null }>(() => ({ playback: null }));

/** A game's sound is on until it is muted. A living world's is off until it is asked for. */
export function isSwitchedOn(playback: Playback): boolean {
  if (useMute.getState().muted) return false;
  return playback.program.playable || useAsked.getState().playback === playback;
}

export function switchSound(playback: Playback, on: boolean): void {
  useAsked.setState({ playback: on ? playback : null });
  useMute.setState({ muted: !on });
}

/** Tell `play` of each sound that should be heard, once a tick. Returns how to stop. */
export function listen(playback: Playback, play: (name: string) => void): () => void {
  const { transport } = playback;
  return transport.watch((state) => {
    // A game that runs by itself, as it does after each edit, has not been asked to sound.
    const isWanted = transport.touched || useAsked.getState().playback === playback;
    if (!isWanted || !isSwitchedOn(playback)) return;
    for (const name of soundsOf(state)) play(name);
  });
}

function soundsOf({ events }: RunState): Set<string> {
  const names = new Set<string>();
  for (const { kind, text } of events) if (kind === "sounded" && text) names.add(text);
  return names;
}
