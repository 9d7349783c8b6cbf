import { useEffect, useEffectEvent, useState } from "react";

/** A longer gap between frames is a stall or a hidden tab, and is not made up for. */
const LONGEST_FRAME_MS = 250;

/** Call this before each paint, with the time since the last. Its errors reach a boundary. */
export function useFrames(onFrame: (ms: number) => void): void {
  const call = useEffectEvent(onFrame);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  useEffect(() => {
    let last = performance.now();
    let frame = requestAnimationFrame(function next() {
      const now = performance.now();
      try {
        call(Math.min(now - last, LONGEST_FRAME_MS));
      } catch (error) {
        return setFailure({ error });
      }
      last = now;
      frame = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  if (failure) throw failure.error;
}
