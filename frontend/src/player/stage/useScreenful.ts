import { useRef } from "react";
import type { Point } from "../../api/types";
import { type Screenful, screenfulAt, wholeMap } from "../../board/screenful";
import type { Instance, RunState } from "../../engine/runState";

/** With a `view`, the part of the map that has the X-ray's subject, or else last had the player. */
export function useScreenful(
  { program, instances }: RunState,
  subject?: Instance | null,
): Screenful {
  const { view } = program.fortress;
  const lastSeen = useRef<{ program: unknown; cell: Point } | null>(null);
  if (!view) return wholeMap(program);
  const followed = subject ?? instances.find(({ node }) => node.played);
  if (followed) lastSeen.current = { program, cell: { x: followed.x, y: followed.y } };
  const seen = lastSeen.current;
  if (seen?.program !== program) return wholeMap(program);
  return screenfulAt(program, view, seen.cell, program.grid.wraps ? 1 : 0);
}
