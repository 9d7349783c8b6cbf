import { type RefObject, useEffect } from "react";
import { tryOrNull } from "../../ui/browser/storage";
import type { Playback } from "../playback/playback";
import { GamepadReader } from "./gamepad";
import { isInReach } from "./useKeyboard";

/** A gamepad plays wherever the keys would. It must be asked each frame, but only while there is one. */
export function useGamepad(playback: Playback, root: RefObject<Element | null>): void {
  useEffect(() => {
    const reader = new GamepadReader(playback);
    let frame = 0;
    function poll() {
      cancelAnimationFrame(frame);
      // A page that embeds this one may forbid gamepads.
      const pads = (tryOrNull(() => navigator.getGamepads()) ?? []).filter((pad) => pad !== null);
      const listens = document.hasFocus() && isInReach(root.current, document.activeElement);
      reader.read(listens ? pads : []);
      if (pads.length > 0) frame = requestAnimationFrame(poll);
    }
    addEventListener("gamepadconnected", poll);
    poll();
    return () => {
      removeEventListener("gamepadconnected", poll);
      cancelAnimationFrame(frame);
      reader.read([]);
    };
  }, [playback, root]);
}
