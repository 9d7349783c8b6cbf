import { type RefObject, useRef, useSyncExternalStore } from "react";
import type { Playback } from "../playback/playback";
import { useClock } from "./useClock";
import { useGamepad } from "./useGamepad";
import { type Shortcuts, useKeyboard } from "./useKeyboard";

/** Tie a run to the clock, the keys, a gamepad and a component. The ref is for that component's root. */
export function usePlaybackControls(
  playback: Playback,
  speed: number,
  shortcuts: Shortcuts,
): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  useSyncExternalStore(playback.changes.subscribe, playback.changes.getRevision);
  useClock(playback, root, speed);
  useKeyboard(playback, root, shortcuts);
  useGamepad(playback, root);
  return root;
}
