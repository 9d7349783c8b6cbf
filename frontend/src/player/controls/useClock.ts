import { type RefObject, useEffect } from "react";
import type { Playback } from "../playback/playback";
import { USUAL_SPEED } from "../storage/preferences";

/** A longer gap between frames is a stall, and is not made up for. */
const LONGEST_FRAME_MS = 100;
/** Half a frame, which leaves the rest for drawing. */
const WORK_MS = 8;
/** On the way to a link's tick, getting there matters more than a smooth picture. */
const HURRIED_WORK_MS = 30;

/** Run `speed` ticks a second, for as long as the element can be seen. */
export function useClock(playback: Playback, element: RefObject<Element | null>, speed: number) {
  useEffect(() => {
    const { transport } = playback;
    let frame = 0;
    let last = 0;
    let owed = 0;
    let onScreen = true;
    const isWanted = () => transport.busy && onScreen && !document.hidden;

    function onFrame() {
      const now = performance.now();
      const pace = transport.demonstrating ? Math.min(speed, USUAL_SPEED) : speed;
      owed += (Math.min(now - last, LONGEST_FRAME_MS) * pace) / 1000;
      last = now;
      const due = Math.floor(owed);
      owed -= due;
      const deadline = now + (transport.destination === null ? WORK_MS : HURRIED_WORK_MS);
      if (isWanted()) transport.work(due, () => performance.now() < deadline);
      frame = isWanted() ? requestAnimationFrame(onFrame) : 0;
    }

    function wake() {
      if (frame !== 0 || !isWanted()) return;
      frame = requestAnimationFrame(onFrame);
      last = performance.now();
      owed = 0;
    }

    function onVisibilityChange() {
      // Otherwise it would be going again before its player's hand is back on the keys.
      if (document.hidden && transport.underWay) transport.pause("Paused. Move to go on.");
      wake();
    }

    const observer = new IntersectionObserver((entries) => {
      onScreen = entries.at(-1)?.isIntersecting ?? onScreen;
      wake();
    });
    if (element.current) observer.observe(element.current);
    const unsubscribe = playback.changes.subscribe(wake);
    document.addEventListener("visibilitychange", onVisibilityChange);
    wake();
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      unsubscribe();
      document.removeEventListener("visibilitychange", onVisibilityChange);
    };
  }, [playback, element, speed]);
}
