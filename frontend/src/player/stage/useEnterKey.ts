import { type RefObject, useEffect, useEffectEvent } from "react";
import { isInReach } from "../controls/useKeyboard";
import type { Playback } from "../playback/playback";

/** In real time, a hand that was firing with Enter needs so long to stop. */
const SETTLING_MS = 600;
const TYPED_IN = "input:not([type=range]), textarea, [contenteditable], dialog";
const PRESSED_BY_ENTER = "a, button, select, summary";

/** Enter takes an ending's offer, wherever the last click left the focus. Tab gives it back. */
export function useEnterKey(
  { program }: Playback,
  panel: RefObject<Element | null>,
  take: (() => void) | null,
): void {
  const onEnter = useEffectEvent(() => take?.());
  const isOffered = take !== null;
  const wait = program.hearsActionKey && program.fortress.realtime ? SETTLING_MS : 0;
  useEffect(() => {
    if (!isOffered) return;
    const readyAt = performance.now() + wait;
    let tabbed = false;
    function onKeyDown(event: KeyboardEvent) {
      const { key, target } = event;
      if (key === "Tab") tabbed = true;
      if (key !== "Enter" || !(target instanceof Element)) return;
      if (!isInReach(panel.current, target) || target.closest(TYPED_IN)) return;
      if (target.matches(PRESSED_BY_ENTER) && (tabbed || !target.closest(".player"))) return;
      event.preventDefault();
      if (!event.repeat && performance.now() >= readyAt) onEnter();
    }
    // Before the game's keys, which would take it for the action key of the next level.
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [panel, isOffered, wait]);
}
