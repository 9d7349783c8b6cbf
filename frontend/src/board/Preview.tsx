import { useEffect, useMemo, useRef, useState } from "react";
import type { Fortress } from "../api/types";
import { Program } from "../engine/program";
import { Simulation } from "../engine/simulation";
import type { World } from "../engine/world";
import { prefersStillness } from "../ui/motion";
import { autoplay } from "./autoplay";
import { Board } from "./Board";
import { useLook } from "./useLook";

interface PreviewProps {
  fortress: Fortress;
  /** The oldest instance with this glyph stands on green. */
  spotlight?: string;
}

/** A board that runs by itself or, for one who prefers stillness, while it is pointed at. */
export function Preview({ fortress, spotlight }: PreviewProps) {
  const screen = useRef<HTMLDivElement>(null);
  const start = useMemo(() => Simulation.start(new Program(fortress)).world, [fortress]);
  // Boxed, since a world changes in place.
  const [shown, setShown] = useState<{ world: World } | null>(null);
  const [pointedAt, setPointedAt] = useState(false);
  const moving = pointedAt || !prefersStillness();
  useEffect(() => {
    if (!moving || !screen.current) return;
    const leaving = new AbortController();
    autoplay(start.program, screen.current, leaving.signal, (world) => setShown({ world }));
    return () => leaving.abort();
  }, [start, moving]);
  const world = shown?.world.program === start.program ? shown.world : start;
  const subject = world.instances.find(({ entity }) => entity.definition.glyph === spotlight);
  return (
    <div
      ref={screen}
      className="screen"
      aria-hidden="true"
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
    >
      <Board world={world} look={useLook(fortress.font)} subject={subject} />
    </div>
  );
}
