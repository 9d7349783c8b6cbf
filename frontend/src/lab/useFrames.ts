import { useEffect, useEffectEvent } from "react";

/** A longer gap between frames is a stall or a hidden tab, and is not made up for. */
const LONGEST_FRAME_MS = 250;

/** Call this before each paint, with the time since the last. */
export function useFrames(onFrame: (ms: number) => void): void {
  const call = useEffectEvent(onFrame);
  useEffect(() => {
    let last = performance.now();
    let frame = requestAnimationFrame(function next() {
      const now = performance.now();
      call(Math.min(now - last, LONGEST_FRAME_MS));
      [last, frame] = [now, requestAnimationFrame(next)];
    });
    return () => cancelAnimationFrame(frame);
  }, []);
}
