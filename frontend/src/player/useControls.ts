import { useEffect } from "react";
import type { Key } from "../engine/actions";
import type { Playback } from "./playback";

const TICK_MS = 160;

/** By physical key, so that the WASD diamond keeps its shape on any layout. */
const GAME_KEYS: Record<string, Key> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
  Space: ".",
  KeyW: "U",
  KeyS: "D",
  KeyA: "L",
  KeyD: "R",
  KeyF: ".",
};

export function useClock(playback: Playback): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || playback.beat(), TICK_MS);
    return () => clearInterval(timer);
  }, [playback]);
}

/** Keys play from anywhere on the page, so a game needs no click first. */
export function useKeyboard(playback: Playback): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (belongsElsewhere(event)) return;
      const key = GAME_KEYS[event.code];
      if (key && playback.simulation.world.program.playable) {
        event.preventDefault();
        playback.press(key);
      } else if (!event.repeat && event.key.toLowerCase() === "p") {
        playback.toggle();
      } else if (!event.repeat && event.key.toLowerCase() === "r") {
        playback.reset();
      }
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [playback]);
}

function belongsElsewhere(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(event.target instanceof Element)) return false;
  const pressesButton = event.code === "Space" && event.target.matches("button:not(.player *)");
  return (
    pressesButton ||
    event.target.closest("input, select, textarea, [contenteditable], dialog") !== null
  );
}
