import { useEffect, useMemo, useRef, useState } from "react";
import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import type { RunState } from "../engine/runState";
import { levelsOf } from "../model/map";
import { prefersReducedMotion } from "../ui/browser/motion";
import { Board } from "./Board";
import { Camera } from "./camera";
import { autoplay, startBriefly } from "./motion/autoplay";
import { useLook } from "./useLook";

interface PreviewProps {
  fortress: Fortress;
  /** From 1. Past its last, the last. */
  level?: number;
  /** The oldest instance with this glyph stands on green. */
  spotlight?: string;
}

/** A board that runs by itself or, for one who prefers stillness, while it is pointed at. */
export function Preview({ fortress, level = 1, spotlight }: PreviewProps) {
  const screen = useRef<HTMLDivElement>(null);
  const start = useMemo(
    () => startBriefly(new Program(fortress, Math.min(level, levelsOf(fortress).length))).state,
    [fortress, level],
  );
  // Boxed, since the state changes in place.
  const [shown, setShown] = useState<{ state: RunState } | null>(null);
  const [pointedAt, setPointedAt] = useState(false);
  const moving = pointedAt || !prefersReducedMotion();
  useEffect(() => {
    if (!moving || !screen.current) return;
    const leaving = new AbortController();
    autoplay(start.program, screen.current, leaving.signal, (state) => setShown({ state }));
    return () => leaving.abort();
  }, [start, moving]);
  const state = shown?.state.program === start.program ? shown.state : start;
  const camera = useMemo(() => new Camera(start.program), [start]);
  const screenful = camera.follows ? camera.follow(state) : undefined;
  const subject = state.instances.find(({ entity }) => entity.definition.glyph === spotlight);
  return (
    <div
      ref={screen}
      className="screen"
      aria-hidden="true"
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
    >
      <Board state={state} look={useLook(fortress.font)} subject={subject} screenful={screenful} />
    </div>
  );
}
